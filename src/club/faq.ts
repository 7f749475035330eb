import { RESERVATION_DAYS } from './membership.js';
import { figuresOf } from './offer.js';
import type { OfferedPlans } from './plans.js';
import { quoted } from './quotes.js';
import type { Switch } from './switches.js';

export interface FaqEntry {
  /** Its address is `/faq#id`. Links to it break, and the owner's edits are lost, if this changes. */
  id: string;
  question: string;
  /** One string for each paragraph. */
  answer: string[];
  /** It shows only while this switch is on. */
  needs?: Switch;
}

/** The picture beside the questions: the name of a file in `client/art`, without its ending. */
export const faqPicture = 'cafe-culture';

const { supportEmail } = quoted;

function whyItWorks(plans: OfferedPlans): string {
  const { bestSavings } = figuresOf(plans);
  return bestSavings > 0
    ? `That is why the price works. Partners offer their cards at a discount to meet new customers, and you pay up to ${quoted.bestSavings} less than the cards are worth.`
    : 'In return, you eat at places that you might never have found, and they meet new customers.';
}

export const faq = (plans: OfferedPlans): FaqEntry[] => [
  {
    id: 'how-it-works',
    question: `How does ${quoted.name} work?`,
    answer: [
      `You choose a plan, and on the ${quoted.shipmentDay} of each month your gift cards arrive by email: at least ${quoted.leastCards} cards, worth at least ${quoted.value} in total, each for an independent Portland food business. Show a card when you pay, on your phone or on paper.`,
      `Join or resume before 8:00 AM on the ${quoted.shipmentDay}, Portland time, and you get that month’s cards. After that, you start the next month.`,
      'We keep every card for you. “Find My Cards”, at the foot of this page, emails you a link to them. If you have an account, they are there too.',
      `It costs ${quoted.prices}. You can cancel or pause anytime.`,
      'For now, new members start on the waitlist. Joining is free, and we write to you when a place opens. That invitation says how to pay, and you need no account.',
      'Your membership page, linked from your welcome email and the foot of this site, shows your paid months and your next package. There you can skip any month that has not left, or pause, until a day that you pick or for as long as you like. Either way your paid months wait, and you pay for no package that you miss. We remind you before a plan of several months renews. If you cancel, we confirm it by email, and you still get every month that you paid for.',
    ],
  },
  {
    id: 'where-cards-come-from',
    question: 'Where do the gift cards come from?',
    answer: [
      'Straight from our partners: independent restaurants, food carts and pop-ups around Portland. Local makers count too, so a month may bring a chocolate maker, a hot sauce brand or a coffee roaster.',
      'Each business agrees to take part and honors its own cards. For a cart with no gift card system, we make the codes, and the cart scans them with its phone or ticks them off. One that is scanned can be spent in parts, and its page shows what is left. Cards are never secondhand.',
    ],
  },
  {
    id: 'the-catch',
    question: 'What’s the catch?',
    answer: [
      'We pick the places, and you don’t. If you only ever want your usual order at your usual spot, this is not the club for you. And one card may not cover a whole meal, so expect to pay the rest, and the tip.',
      whyItWorks(plans),
    ],
  },
  {
    id: 'expiry',
    question: 'Do the gift cards expire?',
    answer: [
      'As a rule, no. In the rare case that a card has an end date, such as one for a seasonal pop-up, the date is printed on the card, and is at least 30 days away when we send it. Cards you have received stay yours if you pause or cancel.',
    ],
  },
  {
    id: 'unusable-card',
    question: 'What if I get a card I can’t use?',
    answer: [
      'Pass it on. A card works for whoever holds it, so you can re-gift it to a friend who lives closer or loves that kind of food, or donate it to a school auction or a neighbor who could use a night off from cooking. Open the card and press “Give to a friend”: they get a link to that one card, and see nothing else of yours.',
      `If a card doesn’t work, or its business has closed, write to ${supportEmail} and we will send you another for what is left on it.`,
    ],
  },
  {
    id: 'places',
    needs: 'places',
    question: 'When is it my turn?',
    answer: [
      `We serve a set number of members, and invite the next in line as soon as a place is free. We keep your place for ${RESERVATION_DAYS} days and remind you once. If you miss it, ask for the next free one: you go to the front of the line.`,
    ],
  },
  {
    id: 'gifts',
    needs: 'gifts',
    question: 'Can I give the club as a gift?',
    answer: [
      'Yes. Choose “Give a Gift” at the foot of this page, pick a plan’s months, write a message and name the day. You pay once, it never renews, and you get a certificate to print.',
      'On that day we email them, and they accept with one button: no account, no card and no waitlist. Their months start then. If they are a member already, the months are added to theirs, and they are not billed for them.',
      'Mistyped their address? Until the gift is accepted, you can correct it from your confirmation.',
    ],
  },
  {
    id: 'hiring',
    question: 'Are you hiring?',
    answer: [
      `We don’t list openings on this site, but we like hearing from people who know Portland’s food. Write to ${supportEmail} with what you do well and the last great thing you ate.`,
    ],
  },
  {
    id: 'why-partner',
    question: 'Why should my restaurant take part?',
    answer: [
      `A gift card is a reason to walk in. We feature only ${quoted.placesAMonth} places a month, so you are never one listing among hundreds, and the people who get your card joined in order to find somewhere new.`,
      'Applying is free and commits you to nothing. Use the partner form on our home page, and if it’s a fit, we agree on the cards and your month together.',
    ],
  },
  {
    id: 'multiple-accounts',
    question: 'Can I have more than one account?',
    answer: [
      `Yes, up to ${quoted.accountsPerAddress} subscription accounts per billing address, each with its own email address. The limit keeps things fair to the small businesses that discount their cards.`,
    ],
  },
  {
    id: 'card-selection',
    question: 'How do you select the cards?',
    answer: [
      `${quoted.name} is a Portland club with one aim: to get more people into the city’s independent kitchens. Each month we choose ${quoted.placesAMonth} of them. We look for food worth crossing a bridge for, and for a mix of neighborhoods, cuisines, carts and dining rooms.`,
      'National chains are not considered.',
    ],
  },
  {
    id: 'same-cards',
    question: 'Will I get the same cards each month?',
    answer: [
      'No. The lineup changes every month, because finding new places is the point. A partner may come around again later on, by which time you may already be a regular.',
    ],
  },
  {
    id: 'suggest',
    question: 'Can I suggest a place?',
    answer: [
      `Please do. Send its name and what we should order to ${supportEmail}. If it’s independent and in Portland, we’ll consider it. Better still, tell the owner to apply on our home page.`,
    ],
  },
];
