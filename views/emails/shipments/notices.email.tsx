import { counted, figure } from '../../../src/club/counted.js';
import { ranOut } from '../../../src/club/membership.js';
import { Aside, Button, Details, Heading, Paragraph, Steps, TextLink } from '../blocks.js';
import type { EmailTemplate } from '../email.js';

interface AboutShipment {
  /** YYYY-MM */
  month: string;
  /** As "January". */
  name: string;
  /** Members who are still owed its package. */
  owed: number;
  problems: string[];
}

const sample = { month: '2027-01', name: 'January', problems: ['Sample Noodle Cart is 4 cards short.'] };
const membersAre = (count: number): string => counted(count, 'member is', 'members are');

export const shipmentNotReady: EmailTemplate<AboutShipment & { leaves: string; late: boolean }> = {
  label: 'Shipment not ready, to operators',
  class: 'notice',
  sample: { ...sample, owed: 120, leaves: 'January 15 at 8:00 AM', late: false },
  subject: ({ name, late }) => `${name}’s shipment ${late ? 'has not left' : 'is not ready'}`,
  body: ({ month, name, owed, problems, leaves, late }, { siteUrl }) => (
    <>
      <Heading>{late ? `${name}’s cards have not left` : `${name}’s shipment needs you`}</Heading>
      <Paragraph>{`${membersAre(owed)} owed a package, which ${late ? 'was' : 'is'} due on ${leaves}.`}</Paragraph>
      <Steps steps={problems} />
      <Button href={`${siteUrl}/admin/shipments/${month}`}>Open the shipment</Button>
      <Aside>Nobody is charged a month until their whole package is made.</Aside>
    </>
  ),
};

interface RunOutcome extends AboutShipment {
  made: number;
  packages: number;
  unmailable: number;
  toAsk?: number;
  /** Members who had no package by the month's end, when that is what ended the run. */
  missed?: number;
  /** Stripe did not answer in time. */
  withoutStripe?: boolean;
}

export const shipmentOutcome: EmailTemplate<RunOutcome> = {
  label: 'Shipment outcome, to operators',
  class: 'notice',
  sample: { ...sample, made: 116, packages: 116, owed: 4, unmailable: 1 },
  subject: ({ name, made, owed }) =>
    `${name}’s shipment: ${counted(made, 'package')} made${owed > 0 ? `, ${figure(owed)} still owed` : ''}`,
  body: (
    { month, name, made, packages, owed, unmailable, toAsk = 0, missed, withoutStripe, problems },
    { siteUrl },
  ) => (
    <>
      <Heading>
        {owed > 0
          ? `${membersAre(owed)} still waiting`
          : missed
            ? `${name} ended before its shipment did`
            : `${name}’s shipment is done`}
      </Heading>
      <Details
        rows={{
          'Packages made just now': figure(made),
          [`In all for ${name}`]: figure(packages),
          'Still owed': figure(owed),
          'Missed it, and kept their month': missed ? figure(missed) : '',
          'Skipped, because their address can’t be mailed': unmailable > 0 ? figure(unmailable) : '',
        }}
      />
      {problems.length > 0 && (
        <Steps steps={[...problems, 'Once that is mended, their packages leave by themselves.']} />
      )}
      {withoutStripe && (
        <Paragraph>
          Stripe did not answer, so subscribers’ packages went by what the club knew. Whoever turns out to
          have paid gets theirs this month, with nothing for you to press.
        </Paragraph>
      )}
      <Button href={`${siteUrl}/admin/shipments/${month}`}>Open the shipment</Button>
      {toAsk > 0 && (
        <Paragraph>
          {ranOut(toAsk)}{' '}
          <TextLink href={`${siteUrl}/admin/memberships?standing=to-ask`}>
            See whom to ask for payment
          </TextLink>
        </Paragraph>
      )}
      <Aside>
        The packages’ mail is leaving now. Any that fails or bounces will be listed under Shipments. Members
        who had no package keep their paid month.
      </Aside>
    </>
  ),
};
