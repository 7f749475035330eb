import type { ReactElement } from 'react';
import { counted, figure } from '../../../../src/club/counted.js';
import { RESERVATION_DAYS } from '../../../../src/club/membership.js';
import { monthName } from '../../../../src/club/shipment-dates.js';
import { fieldLimits } from '../../../../src/club/text.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { Findings, type Finding } from '../../../components/desk/findings.js';
import { InvitationsTotal } from '../../../components/desk/memberships/invitations-total.js';
import { Panel } from '../../../components/desk/panel.js';
import { Total } from '../../../components/desk/total.js';
import { Field } from '../../../components/forms/field.js';
import { Form, Submit } from '../../../components/forms/form.js';
import { useForm } from '../../../components/forms/use-form.js';

interface Standing {
  members: number;
  stillInvited: number;
  invited: number;
  joined: number;
  waiting: number;
  lapsed: number;
  /** Those of the waiting whom no invitation can reach now. */
  passedOver: number;
  /** Former members who wait for a place, and those for whom one is kept. */
  returning: { asking: number; kept: number };
  /** Those who are members no longer, but whose canceled subscription still runs. */
  mayStay: number;
  /** Those who were invited from the line by hand, and so for good. */
  openEnded: number;
  stock: { month: string; wanted: number; covered: number };
  isOnHold: boolean;
  takesCards: boolean;
}

interface Props {
  terms: { places?: number; message?: string; seen?: string };
  /** Missing when a refused form comes back. */
  standing?: Standing;
}

export const head = deskHead('Places');

export default function EnrollmentPage({ terms, standing }: Props): ReactElement {
  const { places = 0, message, seen } = terms;
  return (
    <DeskPage
      title="Places"
      lead="Say how many members the club can serve, and it invites the next in line by itself."
    >
      {standing && <Totals places={places} {...standing} />}
      <div className="desk__columns">
        <Panel title="How many members">
          <Form form={useForm('/admin/enrollment')} seen={seen}>
            <Field
              name="places"
              label="Places"
              inputMode="numeric"
              autoComplete="off"
              hint="Invitations for the free ones leave as soon as you save. 0 turns this off."
              defaultValue={String(places)}
            />
            <Field
              name="message"
              label="Your message in each invitation"
              rows={3}
              optional
              limit={fieldLimits.about}
              hint={
                standing?.takesCards === false ? 'Say how to pay, or the mail asks them to reply.' : undefined
              }
              defaultValue={message}
            />
            <Submit>Save places</Submit>
          </Form>
        </Panel>
        <Panel title="How it stands">
          {standing && <Findings findings={findingsOf(places, standing)} />}
          <p>
            {`An invitation keeps its place for ${RESERVATION_DAYS} days, with one reminder, and then passes on. Whoever let it lapse can ask for the next free place. Lowering the number takes back no invitation.`}
          </p>
        </Panel>
      </div>
    </DeskPage>
  );
}

function Totals({ places, ...standing }: Standing & { places: number }): ReactElement {
  const { members, stillInvited, mayStay } = standing;
  const free = Math.max(0, places - members - stillInvited - mayStay);
  return (
    <div className="totals">
      <Total count={places || 'Off'} label="Places" href="#main">
        {places > 0 ? `${figure(free)} free` : 'You invite by hand'}
      </Total>
      <Total count={members} label="Members" href="/admin/memberships">
        Paused ones keep their place
      </Total>
      <InvitationsTotal {...standing} />
    </div>
  );
}

function theLine({ waiting, lapsed }: Standing): Finding {
  const others = lapsed > 0 ? ` Another ${figure(lapsed)} let an invitation lapse.` : '';
  return {
    tone: 'good',
    text: `${counted(waiting, 'person is', 'people are')} waiting in line.${others}`,
    link: { label: 'See the waitlist', href: '/admin/waitlist' },
  };
}

function findingsOf(places: number, standing: Standing): Finding[] {
  const { members, stillInvited, openEnded, passedOver, returning, mayStay, stock, isOnHold } = standing;
  if (places === 0) return [{ tone: 'watch', text: 'The club invites nobody by itself.' }, theLine(standing)];
  const over = members + stillInvited - places;
  const shipment = `${monthName(stock.month)}’s shipment`;
  const findings: (Finding | false)[] = [
    isOnHold && {
      tone: 'bad',
      text: 'Nobody is invited while the club is on hold.',
      link: { label: 'See what to do', href: '/admin/restore' },
    },
    stock.covered < stock.wanted
      ? {
          tone: 'bad',
          text: `The stock would not cover them: ${shipment} has cards for ${counted(stock.covered, 'package')}, and would need ${figure(stock.wanted)}.`,
          link: { label: 'Open the shipment', href: `/admin/shipments/${stock.month}` },
        }
      : { tone: 'good', text: `The stock covers every place in ${shipment}.` },
    theLine(standing),
    over > 0 && {
      tone: 'watch',
      text: `Members and open invitations are ${figure(over)} over the number, so nobody is invited until some leave.`,
    },
    returning.asking > 0 && {
      tone: 'watch',
      text: `${counted(returning.asking, 'former member waits', 'former members wait')} ahead of the line.`,
    },
    returning.kept > 0 && {
      tone: 'good',
      text: `${counted(returning.kept, 'place is', 'places are')} kept for a former member to pay for.`,
    },
    mayStay > 0 && {
      tone: 'good',
      text: `${counted(mayStay, 'place is', 'places are')} kept until a canceled subscription ends, since its member can still change their mind.`,
    },
    passedOver > 0 && {
      tone: 'watch',
      text: `The line passes over ${counted(passedOver, 'person', 'people')} whom an invitation did not reach this week, or who must not be mailed.`,
      link: { label: 'Open the mail log', href: '/admin/mail?kind=membership-invitation' },
    },
    openEnded > 0 && {
      tone: 'watch',
      text: `${counted(openEnded, 'place is', 'places are')} kept by invitations that you sent by hand, which never lapse.`,
      action: {
        label: `Have them lapse in ${RESERVATION_DAYS} days`,
        path: '/admin/enrollment/deadline',
        confirm: {
          question: `Each is invited again, with your saved message and the day on which their place passes on.`,
          button: 'Yes, invite them again',
        },
      },
    },
  ];
  return findings.filter((finding) => finding !== false);
}
