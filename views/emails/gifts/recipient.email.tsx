import { counted } from '../../../src/club/counted.js';
import { billing } from '../../../src/club/offer.js';
import { Aside, Button, Details, Heading, Paragraph } from '../blocks.js';
import type { EmailTemplate } from '../email.js';
import { sampleSummary, type ToMember } from '../membership/standing.js';
import { greeting } from '../typed-text.js';
import { GiftTicket, nameOr, sampleGift, type AboutGift } from './gift-ticket.js';

const giverOf = ({ gift }: AboutGift): string => nameOr(gift?.from, 'Someone');

export const giftDelivery: EmailTemplate<AboutGift & { isAgain?: true }> = {
  label: 'A gift, to its recipient',
  class: 'notice',
  sample: { gift: sampleGift },
  cover: '/gift-wrap.png',
  subject: (props, { club }) => `${giverOf(props)} has sent you a gift from ${club.name}`,
  body: (props, { link }) => (
    <>
      <Heading>{`${giverOf(props)} is taking you out to eat`}</Heading>
      {props.isAgain && (
        <Paragraph>
          We had to restore our records, so we are sending this again. If you accepted it lately, please
          accept it once more.
        </Paragraph>
      )}
      <GiftTicket gift={props.gift} />
      <Paragraph>It is all paid for. You need no account and no card, and nothing renews.</Paragraph>
      <Button href={link('gift-acceptance')}>Open my gift</Button>
      <Aside>
        Your months start when you accept, and the gift does not expire. If you don’t want it, do nothing: we
        will remind you once at most, and you are on no mailing list because of it.
      </Aside>
    </>
  ),
};

export const giftReminder: EmailTemplate<AboutGift> = {
  label: 'Reminder of a gift, to its recipient',
  class: 'notice',
  sample: { gift: sampleGift },
  subject: (_, { club }) => `Your ${club.name} gift is still waiting`,
  body: (props, { link }) => (
    <>
      <Heading>We’re keeping it warm</Heading>
      <Paragraph>{`${giverOf(props)} sent you a gift, and it is still in its wrapping. It is all paid for, and one button makes it yours.`}</Paragraph>
      <GiftTicket gift={props.gift} />
      <Button href={link('gift-acceptance')}>Open my gift</Button>
      <Aside>
        This is our only reminder. The gift does not expire, so keep this email until you are hungry.
      </Aside>
    </>
  ),
};

export const giftWithdrawn: EmailTemplate<AboutGift & { months: number }> = {
  label: 'A gift’s months were taken back, to its recipient',
  class: 'notice',
  sample: { gift: sampleGift, months: 2 },
  subject: ({ months }, { club }) => `${counted(months, 'month')} of your ${club.name} gift taken back`,
  body: ({ gift, months }) => (
    <>
      <Heading>Your gift has ended early</Heading>
      <Paragraph>{greeting(gift?.to)}</Paragraph>
      <Paragraph>
        {`We are sorry: the gift that you accepted has been canceled, so we have taken back its ${counted(months, 'unused month')}. The cards that you have stay yours, and so do any other months. If you have a subscription, it renews when those run out.`}
      </Paragraph>
      <Aside>If you have a question, just reply to this email.</Aside>
    </>
  ),
};

export const giftPlanOffer: EmailTemplate<ToMember> = {
  label: 'A plan of their own, before a gift’s last package',
  class: 'notice',
  sample: { name: 'Sample Diner', summary: { ...sampleSummary, monthsLeft: 1 } },
  subject: (_, { club }) => `One package left of your ${club.name} gift`,
  body: ({ name, summary }, { link, offer, takesCards }) => (
    <>
      <Heading>Stay for another course?</Heading>
      <Paragraph>{greeting(name)}</Paragraph>
      <Paragraph>
        {`The last package of your gift comes ${summary?.nextPackage ? `on ${summary.nextPackage}` : 'next'}. To keep the cards coming, choose a plan of your own. There is no waitlist for you, and its months follow the gift’s.`}
      </Paragraph>
      <Details rows={Object.fromEntries(offer.plans.map((plan) => [plan.name, billing(plan)]))} />
      {takesCards ? (
        <Button href={link('plans')}>Choose a plan</Button>
      ) : (
        <Paragraph>Reply to this email, and we will tell you how to pay.</Paragraph>
      )}
      <Aside>If you do nothing, your membership ends after that package, and nobody is charged.</Aside>
    </>
  ),
};
