import { Aside, Button, Details, Heading, Paragraph } from '../blocks.js';
import type { EmailTemplate } from '../email.js';

export const restoreNoticed: EmailTemplate<{ what: string; dataFrom: string }> = {
  label: 'Restore noticed, to the club',
  class: 'notice',
  sample: { what: 'The database was restored from a backup.', dataFrom: 'Mar 15, 2027, 3:00 AM' },
  subject: () => 'The club is on hold after a restore',
  body: ({ what, dataFrom }, { siteUrl }) => (
    <>
      <Heading>The club is on hold</Heading>
      <Paragraph>{`${what} No cards or letters leave, and no counter takes a card, until an operator has said what is missing.`}</Paragraph>
      <Details rows={{ 'The data is from': dataFrom }} />
      <Button href={`${siteUrl}/admin/restore`}>See what to do</Button>
      <Aside>The site goes on, and everyone has to sign in again.</Aside>
    </>
  ),
};
