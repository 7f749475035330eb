import type { ReactElement } from 'react';
import { firstPlans, planName, type PlanId } from '../../../src/club/plans.js';
import { Aside, Button, Details, Heading, Paragraph } from '../blocks.js';
import type { EmailTemplate, EmailContext } from '../email.js';
import { greeting } from '../typed-text.js';

interface Props {
  name: string;
  planId: PlanId;
  /** Stored as their ticket, and turned into their number in line as the mail leaves. */
  place: number;
  invited?: boolean;
  lapsed?: boolean;
  admitted?: boolean;
}

const sample: Props = { name: 'Sample Diner', planId: firstPlans[0].id, place: 214 };
const numbered = (place: number): string => place.toLocaleString('en-US');

function nextStep({ invited, lapsed }: Pick<Props, 'invited' | 'lapsed'>): string {
  if (lapsed) return 'Your invitation has lapsed, and on your page you can ask for the next free place.';
  return invited
    ? 'A place has opened for you: our invitation says what to do next.'
    : 'Nothing is charged, and we will write when a place opens.';
}

const Place = ({
  planId,
  place,
  invited,
  lapsed,
  link,
  offer,
}: Props & Pick<EmailContext, 'link' | 'offer'>): ReactElement => (
  <>
    <Details
      rows={{
        ...(!invited && !lapsed && { 'Place in line': numbered(place) }),
        Plan: planName(offer, planId),
      }}
    />
    <Paragraph>
      {nextStep({ invited, lapsed })} Your own page has a link to share with friends, and lets you change your
      plan, choose what we send, or leave.
    </Paragraph>
    <Button href={link('waitlist-entry')}>Open my page</Button>
  </>
);

const Admitted = ({ siteUrl }: Pick<EmailContext, 'siteUrl'>): ReactElement => (
  <>
    <Paragraph>You became a member, so you never need to wait in line again, even after a break.</Paragraph>
    <Button href={`${siteUrl}/membership`}>Find my membership</Button>
  </>
);

export const waitlistWelcome: EmailTemplate<Props> = {
  label: 'Waitlist place saved',
  class: 'notice',
  toList: 'waitlist',
  sample,
  subject: ({ place, invited, admitted }, { club }) =>
    admitted || invited
      ? `You have no need to wait for ${club.name}`
      : `You're number ${numbered(place)} on the ${club.name} waitlist`,
  body: (props, { link, offer, siteUrl }) => (
    <>
      <Heading>{props.admitted || props.invited ? 'Your wait is over' : 'Your place is saved'}</Heading>
      <Paragraph>{greeting(props.name)}</Paragraph>
      {props.admitted ? <Admitted siteUrl={siteUrl} /> : <Place {...props} link={link} offer={offer} />}
    </>
  ),
};

export const waitlistReminder: EmailTemplate<Props> = {
  label: 'Already on the waitlist',
  class: 'anonymous',
  toList: 'waitlist',
  sample,
  subject: (_, { club }) => `You are already on the ${club.name} waitlist`,
  body: (props, { link, offer, siteUrl }) => (
    <>
      <Heading>You already have a place</Heading>
      <Paragraph>{greeting(props.name)}</Paragraph>
      <Paragraph>This address was just entered on our waitlist again. We have changed nothing.</Paragraph>
      {props.admitted ? <Admitted siteUrl={siteUrl} /> : <Place {...props} link={link} offer={offer} />}
      <Aside>If that wasn’t you, there is nothing you need to do.</Aside>
    </>
  ),
};
