import { planName } from '../../../src/club/plans.js';
import { Aside, Button, Details, Heading, Paragraph } from '../blocks.js';
import type { EmailTemplate } from '../email.js';
import { greeting } from '../typed-text.js';

export interface PriceNotice {
  changeId: number;
  name: string;
  planId: string;
  /** "$57 every 3 months" */
  price: string;
  newPrice: string;
  /** `PriceNotices` works out both days as the mail leaves. */
  noticeEndsOn?: string;
  /** Missing while they are paused or have canceled. */
  startsOn?: string;
}

const sample: PriceNotice = {
  changeId: 0,
  name: 'Sample Diner',
  planId: 'quarterly',
  price: '$57 every 3 months',
  newPrice: '$60 every 3 months',
  noticeEndsOn: 'April 9, 2031',
  startsOn: 'June 2, 2031',
};

export const membershipPrice: EmailTemplate<PriceNotice> = {
  label: 'Notice of a new price',
  class: 'notice',
  sample,
  subject: (_, { club }) => `The price of your ${club.name} plan is changing`,
  body: ({ name, planId, price, newPrice, noticeEndsOn = '', startsOn }, { link, offer }) => (
    <>
      <Heading>Your price is changing</Heading>
      <Paragraph>{greeting(name)}</Paragraph>
      <Paragraph>
        {`Your plan will cost ${newPrice}, from your first renewal after ${noticeEndsOn}. Until then it is ${price}, and the months that you have paid for cost nothing more.`}
      </Paragraph>
      <Details
        rows={{
          Plan: planName(offer, planId),
          'Price now': price,
          'New price': newPrice,
          ...(startsOn && { 'First charged on': startsOn }),
        }}
      />
      <Paragraph>
        To stay, there is nothing that you need to do. If you would rather not, you can cancel or change your
        plan before then, with no fee.
      </Paragraph>
      <Button href={link('membership')}>Open my membership</Button>
      <Aside>
        Prices are before any discount. This notice takes the place of any earlier one that has not taken
        effect. If you have a question, just reply.
      </Aside>
    </>
  ),
};

export const membershipPriceKept: EmailTemplate<PriceNotice> = {
  label: 'New price called off',
  class: 'notice',
  sample,
  subject: (_, { club }) => `The price of your ${club.name} plan stays the same`,
  body: ({ name, planId, price }, { link, offer }) => (
    <>
      <Heading>Your price stays the same</Heading>
      <Paragraph>{greeting(name)}</Paragraph>
      <Paragraph>
        {`We wrote to you about a new price, and have called that off. You go on paying ${price} for ${planName(offer, planId)}, and there is nothing that you need to do.`}
      </Paragraph>
      <Button href={link('membership')}>Open my membership</Button>
    </>
  ),
};
