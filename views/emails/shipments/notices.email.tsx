import { counted, figure } from '../../../src/club/counted.js';
import { ranOut } from '../../../src/club/membership.js';
import { Aside, Button, Details, Heading, Paragraph, Steps, TextLink } from '../blocks.js';
import type { Email } from '../email.js';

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

export const shipmentNotReady: Email<AboutShipment & { leaves: string; late: boolean }> = {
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

export const shipmentOutcome: Email<
  AboutShipment & { made: number; packages: number; unmailable: number; toAsk?: number }
> = {
  label: 'Shipment outcome, to operators',
  class: 'notice',
  sample: { ...sample, made: 116, packages: 116, owed: 4, unmailable: 1 },
  subject: ({ name, made, owed }) =>
    `${name}’s shipment: ${counted(made, 'package')} made${owed > 0 ? `, ${figure(owed)} still owed` : ''}`,
  body: ({ month, name, made, packages, owed, unmailable, toAsk = 0, problems }, { siteUrl }) => (
    <>
      <Heading>{owed > 0 ? `${membersAre(owed)} still waiting` : `${name}’s shipment is done`}</Heading>
      <Details
        rows={{
          'Packages made just now': figure(made),
          [`In all for ${name}`]: figure(packages),
          'Still owed': figure(owed),
          'Skipped, because their address can’t be mailed': unmailable > 0 ? figure(unmailable) : '',
        }}
      />
      {problems.length > 0 && <Steps steps={[...problems, 'Once that is mended, press Send now.']} />}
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
