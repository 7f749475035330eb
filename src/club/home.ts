import { figuresOf, type Figures } from './offer.js';
import type { OfferedPlans } from './plans.js';
import { quoted } from './quotes.js';

/** The original words of the home page, from top to bottom. Those about the plans are chosen to be true of them. */
export const homeWords = (plans: OfferedPlans): HomeWords => wordsFor(figuresOf(plans));

export type HomeWords = ReturnType<typeof wordsFor>;

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- The words are their own type.
const wordsFor = ({ bestSavings, longerIsCheaper, hasMonthly, planCount }: Figures) => ({
  search: {
    title: 'Gift cards to Portland’s independent restaurants',
    description: `Get ${quoted.cardsAMonth} gift cards a month to Portland’s independent restaurants and food carts. At least ${quoted.value} to spend, from ${quoted.lowestPrice} a month.`,
  },

  hero: {
    eyebrow: 'A dining club for Portland, Oregon',
    headline: ['Eat your way', 'across Portland.'],
    lead: `Get ${quoted.cardsAMonth} gift cards a month to independent restaurants and food carts.`,
    deal: `At least ${quoted.value} to spend, from ${quoted.lowestPrice} a month.`,
    note: 'The waitlist is free. Nothing is charged today.',
  },

  howItWorks: {
    heading: 'From your inbox to a table across town',
    steps: [
      {
        title: 'Select your subscription',
        text:
          longerIsCheaper && hasMonthly
            ? 'Go month to month, or settle in for longer and pay less for the same cards.'
            : 'Pay ahead for your months of cards, and cancel or pause anytime.',
      },
      {
        title: 'Receive curated dining gift cards',
        text: `On the ${quoted.shipmentDay}, the month’s cards land in your email, each for a place we picked.`,
      },
      {
        title: 'Dine at partner restaurants',
        text: 'Order what looks good, then show the card on your phone when it’s time to pay.',
      },
      bestSavings > 0
        ? {
            title: 'Support local and save',
            text: 'You pay less for dinner, and a small kitchen gets the chance to win a regular.',
          }
        : {
            title: 'Support local',
            text: 'You find a new place, and a small kitchen gets the chance to win a regular.',
          },
    ],
  },

  sampleCard: {
    heading: 'This is what lands in your inbox',
    points: [
      `${quoted.cardsAMonth} cards like this one, every ${quoted.shipmentDay}`,
      'Show the code on your phone, or print the card',
      'No app to install, and no password at the register',
      'Not your kind of place? Give the card to a friend',
    ],
  },

  benefits: {
    heading: `Good for ${bestSavings > 0 ? 'your wallet' : 'a night out'}.\nGood for the block.`,
    items: [
      bestSavings > 0
        ? {
            title: `Save Up to ${quoted.bestSavings}`,
            text: `Every month brings at least ${quoted.value} in cards. You pay as little as ${quoted.lowestPrice}, which is ${quoted.bestSavings} off their value.`,
          }
        : {
            title: 'Dinner, Planned',
            text: `Every month brings at least ${quoted.value} in cards, and we do the choosing.`,
          },
      {
        title: 'Support Local Businesses',
        text: 'Every partner is independently owned. National chains are not considered.',
      },
      {
        title: 'Discover Hidden Gems',
        text: `We choose only ${quoted.placesAMonth} places a month: the cart behind the bike shop, the six-table room you keep walking past.`,
      },
      {
        title: 'Flexible Usage',
        text: 'Gift cards do not expire. Spend one tonight, save one for a birthday, give one to a friend.',
      },
    ],
  },

  gallery: {
    heading: 'What’s on the table',
    lead: 'The lineup changes every month. These are the kinds of places we go looking for.',
    leadWithPartners: 'The lineup changes every month. These are some of the places it comes from.',
    noneOfKind: 'None of these yet. We’re out looking.',
  },

  plans: {
    heading: planCount === 1 ? 'Here’s your ticket' : 'Pick your ticket',
    lead:
      planCount === 1
        ? 'One plan, and new cards every month.'
        : `Every plan gets the same cards.${longerIsCheaper ? ' The longer your plan, the less each month costs.' : ''}`,
    formHeading: 'Save your seat',
    formText: 'Tell us where to write. Confirm your email and you’ll see your place in line.',
  },

  callToAction: {
    heading: 'Your next favorite place is a few blocks away.',
    text: 'Come hungry. Or, if you’re the one doing the cooking, let us send hungry people your way.',
  },

  join: {
    heading: 'Join Our Community',
    lead: 'There’s room on both sides of the counter.',
    diners: {
      heading: 'Get on the waitlist',
      text:
        planCount === 1
          ? 'It’s free, and commits you to nothing.'
          : 'Pick a plan now, and change it whenever you like.',
    },
    restaurants: {
      heading: 'Become a partner',
      text: 'Run a restaurant, cart or pop-up? Tell us what you cook.',
    },
  },
});
