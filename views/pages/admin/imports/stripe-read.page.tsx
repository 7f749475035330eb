import { useEffect, type ReactElement } from 'react';
import { counted } from '../../../../src/club/counted.js';
import { Action } from '../../../components/desk/action.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { Panel } from '../../../components/desk/panel.js';
import { usePolling } from '../../../components/desk/use-polling.js';

export interface ReadProgress {
  id: string;
  subscriptions: number;
  /** How far it has come, from 0 to 1. */
  share: number;
  /** All the subscriptions have been read. */
  isAtPayments: boolean;
  /** Why the last try failed, or empty. */
  lastError: string;
  /** The preview, once there is one. */
  importId: string | null;
}

const REFRESH_MS = 1000;

export const head = deskHead('Reading Stripe');

export default function StripeReadPage(props: ReadProgress): ReactElement {
  const path = `/admin/imports/stripe/${props.id}`;
  const read = usePolling(`${path}/progress`, props, ({ importId }) => !importId, REFRESH_MS);
  const { subscriptions, isAtPayments, lastError, importId } = read;
  useEffect(() => {
    if (importId) location.replace(`/admin/imports/${importId}`);
  }, [importId]);

  const found = counted(subscriptions, 'subscription');
  return (
    <DeskPage
      title="Reading Stripe"
      lead="Nobody has been moved in yet, and nothing is changed at Stripe."
      actions={<Action path={`${path}/stop`}>Stop</Action>}
    >
      <Panel title="Making the preview">
        <progress value={read.share} aria-label="Progress" />
        <p role="status">{isAtPayments ? `${found} found. Reading their payments.` : `${found} so far.`}</p>
        {lastError && <p role="alert">{`${lastError}. It goes on by itself from where it was.`}</p>}
        <p className="desk__lead">
          You can leave this page: the preview will be under Import. It needs the worker to be running.{' '}
          <a href={path}>Refresh</a>
        </p>
      </Panel>
    </DeskPage>
  );
}
