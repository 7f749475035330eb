import type { ReactElement } from 'react';
import { lifetime, linkPurposes } from '../../../src/club/link-purposes.js';
import { useShell } from '../../shell.js';
import { ROW_BUTTON, Row, RowLink } from '../account/row.js';
import { Form, Submit } from '../forms/form.js';
import { useForm } from '../forms/use-form.js';
import type { MembershipSummary } from './summary.js';

export interface ChoicesProps {
  /** Missing for someone who came here signed in. */
  token?: string;
  email: string;
  summary: MembershipSummary;
  /** Missing while the club takes no cards. */
  plansPath?: string;
  isSignedIn: boolean;
}

/** What a member can do about their membership now. */
export function Choices({ token, email, summary, plansPath, isSignedIn }: ChoicesProps): ReactElement {
  const { supportEmail } = useShell();
  const { standing, isSubscribed, isCanceled, endsOn, price, hasBilling, monthsLeft } = summary;
  const mayBeCharged = isSubscribed && !isCanceled && monthsLeft === 0;
  return (
    <ul className="plain-list">
      {isCanceled && (
        <Row
          title="Changed your mind?"
          detail={`You can keep your plan${price ? `, at ${price}` : ''}.${endsOn && standing !== 'paused' ? ` It then renews on ${endsOn}.` : ''}`}
        >
          <PostButton action="/membership/renewal" fields={{ token }}>
            Keep my subscription
          </PostButton>
        </Row>
      )}
      {standing === 'paused' && (
        <Row
          title="Come back"
          detail={`Packages start again${mayBeCharged ? '. If a renewal fell due meanwhile, it is charged now.' : ', from your paid months.'}`}
        >
          <PostButton action="/membership/resumption" fields={{ token }}>
            Resume
          </PostButton>
        </Row>
      )}
      {(standing === 'member' || standing === 'failing') && (
        <Row title="Take a break" detail="Nothing is charged, no package leaves, and your paid months wait.">
          <PostButton action="/membership/pause" fields={{ token }}>
            Pause
          </PostButton>
        </Row>
      )}
      {hasBilling && <Billing email={email} isSignedIn={isSignedIn} />}
      {!isSubscribed && standing !== 'paused' && (
        <Row
          title={standing === 'ended' ? 'Join again' : 'Add months'}
          detail={`Nothing renews by itself now, and you will not be charged${hasBilling ? ' again' : ''}.`}
        >
          {plansPath ? (
            <RowLink href={plansPath}>Choose a plan</RowLink>
          ) : (
            <RowLink href={`mailto:${supportEmail}`}>Write to us</RowLink>
          )}
        </Row>
      )}
    </ul>
  );
}

function Billing({ email, isSignedIn }: Pick<ChoicesProps, 'email' | 'isSignedIn'>): ReactElement {
  const purpose = 'Change your card or plan, see receipts, or cancel.';
  const title = 'Billing and canceling';
  return isSignedIn ? (
    <Row title={title} detail={purpose}>
      <RowLink href="/customer-portal">Open the portal</RowLink>
    </Row>
  ) : (
    <Row
      title={title}
      detail={`${purpose} To keep your card safe, this takes a link that works for ${lifetime(linkPurposes.portal)}.`}
    >
      <PostButton action="/membership" fields={{ email }}>
        Email me the link
      </PostButton>
    </Row>
  );
}

function PostButton({
  action,
  fields,
  children,
}: {
  action: string;
  fields: Record<string, string | undefined>;
  children: string;
}): ReactElement {
  const form = useForm(action);
  if (form.done) return <p role="status">Check your email.</p>;
  return (
    <Form form={form}>
      {Object.entries(fields).map(
        ([name, value]) => value && <input key={name} type="hidden" name={name} value={value} />,
      )}
      <Submit className={ROW_BUTTON}>{children}</Submit>
    </Form>
  );
}
