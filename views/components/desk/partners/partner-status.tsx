import type { ReactElement } from 'react';
import { Action, ConfirmAction } from '../action.js';
import { Badge } from '../badge.js';
import { Panel } from '../panel.js';

export type PartnerStatus = 'published' | 'unpublished' | 'paused' | 'closed';

const meanings: Record<PartnerStatus, string> = {
  published: 'It is on the site, and its cards can be sent.',
  unpublished: 'It is not on the site, but its cards can be sent.',
  paused: 'It is off the site, and none of its cards is sent. Those that members hold stay good.',
  closed: 'It is off the site, and none of its cards is sent.',
};

interface Props {
  id: string;
  status: PartnerStatus;
  deletable: boolean;
}

export function StatusPanel({ id, status, deletable }: Props): ReactElement {
  const path = `/admin/partners/${id}`;
  return (
    <Panel title="Status">
      <p>
        <Badge state={status} /> {meanings[status]}
      </p>
      <div className="desk__actions">
        {status === 'published' && <Action path={`${path}/publication/removal`}>Take off the site</Action>}
        {status.endsWith('published') && <Action path={`${path}/pause`}>Pause</Action>}
        {status === 'paused' && <Action path={`${path}/resumption`}>Resume</Action>}
        {status === 'closed' && (
          <a className="button" href={`${path}/replacement`}>
            Replace members’ cards
          </a>
        )}
        {status === 'closed' && <Action path={`${path}/reopening`}>Reopen</Action>}
      </div>
      {status !== 'closed' && (
        <ConfirmAction
          path={`${path}/closure`}
          label="They have closed"
          question="The partner leaves the site, and no more of its cards are sent. You can then replace the ones that members hold."
        >
          Mark as closed
        </ConfirmAction>
      )}
      {deletable && (
        <ConfirmAction
          path={`${path}/deletion`}
          label="Delete this partner"
          question="Its details and its photo are deleted for good."
        >
          Yes, delete it
        </ConfirmAction>
      )}
    </Panel>
  );
}
