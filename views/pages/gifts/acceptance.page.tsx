import type { ReactElement } from 'react';
import { FactList } from '../../components/fact-list.js';
import { Form, Submit } from '../../components/forms/form.js';
import { useForm } from '../../components/forms/use-form.js';
import type { CertificateProps } from '../../components/gifts/certificate.js';
import { GiftLayout } from '../../components/gifts/gift-layout.js';
import type { Head } from '../../head.js';

interface Props {
  token: string;
  certificate: CertificateProps;
  isAccepted: boolean;
  isPaused: boolean;
  /** Missing during a pause, and once the months are used. */
  nextPackage?: string;
}

export const head: Head = { title: 'A gift for you', sheets: ['gifts'] };

export default function AcceptancePage({
  token,
  certificate,
  isAccepted,
  isPaused,
  nextPackage,
}: Props): ReactElement {
  const form = useForm('/gift/acceptance');
  const { from, address = '' } = certificate;
  const shown = { ...certificate, address: undefined };
  if (isAccepted) {
    return (
      <GiftLayout
        title="It’s yours"
        lead={
          isPaused
            ? 'You have accepted this gift. Your membership is paused, so its months wait until you are back.'
            : 'You have accepted this gift, and there is nothing more to do. Come hungry.'
        }
        certificate={shown}
      >
        {nextPackage && <FactList facts={{ 'Next package': nextPackage }} />}
        <p>
          Your cards come by email. To see your months, skip one or pause, ask for a link to your membership.
        </p>
        <a className="button button--quiet" href="/membership/link">
          My membership
        </a>
      </GiftLayout>
    );
  }
  return (
    <GiftLayout
      title={`${from || 'Someone'} is taking you out to eat`}
      lead="It is all paid for. You need no account and no card, and nothing renews."
      certificate={shown}
    >
      <Form form={form}>
        <input type="hidden" name="token" value={token} />
        <Submit pendingLabel="Accepting...">Accept my gift</Submit>
        {nextPackage && <FactList facts={{ 'Next package': nextPackage }} />}
        <p className="gift-page__address">
          Your cards go to <strong>{address}</strong>
        </p>
        <p className="gift-page__note">
          <span>
            A member already? The months are added to yours, and you are not billed for them. By accepting,
            you agree to our <a href="/terms-of-service">terms</a>.
          </span>
        </p>
      </Form>
    </GiftLayout>
  );
}
