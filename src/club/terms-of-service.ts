import type { LegalText } from './legal-text.js';
import { RESERVATION_DAYS } from './membership.js';
import { quoted } from './quotes.js';

export const termsOfService: LegalText = {
  title: 'Terms of Service',
  summary: `These terms are the agreement between you and ${quoted.name}. In short: the waitlist is free, plans renew until you stop them, and you can cancel or pause anytime.`,
  sections: [
    {
      id: 'who-can-join',
      heading: 'Who can join',
      body: [
        'By using this site or subscribing, you agree to these terms. You must be 18 or older to subscribe, and the details you give us must be true and your own.',
        `We allow at most ${quoted.accountsPerAddress} subscription accounts per billing address. Keep your password to yourself, and tell us if you think someone else has used your account.`,
      ],
    },
    {
      id: 'the-waitlist-and-accounts',
      heading: 'The waitlist and accounts',
      body: [
        'Choosing a plan, joining the waitlist and creating an account are free, and none of them starts a subscription. A place in line is not a promise of a date. A subscription begins only when you choose a plan from our invitation or your membership page and pay on the checkout page of Stripe, our payment processor, or ask us to set one up. Months that you pay for in another way, such as in cash, never renew by themselves.',
      ],
    },
    {
      id: 'your-invitation',
      heading: 'Your invitation',
      needs: 'places',
      body: [
        `When a place is free, we invite the next in line. If your invitation names a time, we keep your place until then, ${RESERVATION_DAYS} days after we send it, and remind you once. After that it passes on, and you can ask for the next free place. A former member rejoins when a place is free, ahead of the line. Nothing is charged unless you join.`,
      ],
    },
    {
      id: 'plans-and-renewal',
      heading: 'Plans and renewal',
      body: [
        'Plans are paid in advance, in US dollars:',
        quoted.planList,
        'Your plan renews automatically at the end of each period, for the same length and at the same price unless we have given notice of a new one, until you cancel. Before a plan of several months renews, we email you the date, the amount and a way to cancel: a week ahead, or 30 days for a plan of a year or more.',
        'Each payment adds its plan’s months to your membership, and each package uses one. If a payment fails, we email you, months that you have already paid for still come, and no new ones are added until it is made.',
        'You can change your plan in the customer portal. The new plan is charged in full at the change and renews from that day. Nothing is prorated: its months are added to those that you have left.',
      ],
    },
    {
      id: 'canceling-and-pausing',
      heading: 'Canceling and pausing',
      body: [
        'You can cancel anytime, with no fee, in the customer portal or by writing to us. Canceling stops the next renewal, we confirm it by email, and you still receive the cards for the months you have paid for. We do not refund a period that has begun, unless we fail to send its cards or the law requires it.',
        'You can skip any month whose package has not left, and take that back until the month’s packages leave. A skipped month uses no paid month. From your first skip on, your plan renews only once your paid months are used, so taking a skip back brings the renewal back too, and charges it at once if its day has passed.',
        'You can pause and resume on your membership page, or by writing to us. While you are paused we send no cards and charge nothing, and any months you have paid for wait until you return. A pause with an end date ends by itself on that day, and we email you first. If a renewal fell due meanwhile, the next one comes when those months run out, or on resuming if none are left.',
        'If a payment is refunded in full or reversed by your bank, its unused months are taken back. If you have us erase your data, your subscription ends at once and your unused months are lost.',
      ],
    },
    {
      id: 'gift-cards',
      heading: 'Gift cards',
      body: [
        `Cards are sent by email on the ${quoted.shipmentDay} of each month, with no delivery charge. Each month’s package holds at least ${quoted.leastCards} cards, worth at least ${quoted.value} in total. We choose the businesses, and they change from month to month.`,
        `Unless you skip it, you get a month’s package if you have a paid month and are not paused at 8:00 AM Portland time on the ${quoted.shipmentDay}, or if your plan renews later that month and you have not had it. If you join, resume or pay us directly after that hour, your packages start the next month.`,
        'If we are late, run out of one of the month’s cards, or know that email to your address bounces, we send your package as soon as we can that month. If we cannot, you keep the paid month. Cards that you have received stay yours when your membership ends.',
        [
          'Cards do not expire, unless a date is printed on the card and the law allows it',
          'You may give a card away or donate it, but not resell it',
          'Cards cannot be exchanged for cash, except where the law requires it',
          'Anyone who has a card’s code or link can spend it, so keep yours safe',
          'If a card’s page lists where it went, we keep its balance, and you can spend it in parts. Tell us if an amount looks wrong',
          'Any other card’s balance is kept by its business, and what you mark on it is only a note to yourself',
        ],
      ],
    },
    {
      id: 'giving-a-membership',
      heading: 'Giving a membership',
      needs: 'gifts',
      keptBy: 'hasHadGift',
      body: [
        'A gift is a plan’s months for someone else. It is paid for once, never renews and does not expire. We email the recipient on the day that you choose, and remind them once. Give only to someone who would be glad to hear from you.',
        'The months start when the recipient accepts, by the rule above, with no wait for a place. Accepting is agreeing to these terms. A member’s gift is added to their months, and a subscriber’s renewal waits until those are used.',
        'Until it is accepted, you can correct the recipient’s address up to three times. Whoever can read the mail at that address can accept the gift. If a gift is refunded or its payment is reversed, its unused months are taken back.',
      ],
    },
    {
      id: 'partner-businesses',
      heading: 'Partner businesses',
      body: [
        'Our partners are independent. Each is responsible for its own food, service, hours and prices, and for honoring its cards. Ask them directly about allergies and dietary needs. If a partner closes or refuses a valid card, tell us and we will replace it with another for what is left on it, from that partner or a different one. You may not spend a card that has been replaced.',
        'Applying to be a partner does not guarantee a place. A partnership has its own written agreement.',
      ],
    },
    {
      id: 'using-this-site',
      heading: 'Using this site',
      body: [
        'Do not use this site to break the law, send unwanted email, enter someone else’s account or disrupt the service. We may suspend or close an account that breaks these terms, and will refund any months paid for but not yet sent.',
        'Our name, logo, words and artwork belong to us. You may use the logo, unaltered, to refer to the club.',
      ],
    },
    {
      id: 'limits-of-our-responsibility',
      heading: 'Limits of our responsibility',
      body: [
        'We provide this site as it is, and cannot promise that it will always be available. As far as the law allows, we are not liable for indirect losses or for what a partner does, and our total liability is limited to what you paid us in the 12 months before your claim. Nothing here takes away rights that the law does not let you waive.',
      ],
    },
    {
      id: 'changes-to-these-terms',
      heading: 'Changes to these terms',
      body: [
        'We will email subscribers at least 30 days’ notice of any material change, including a change in price. If you do not agree to it, you can cancel before it takes effect.',
      ],
    },
    {
      id: 'governing-law',
      heading: 'Governing law',
      body: [
        'These terms are governed by Oregon law, and disputes will be heard in the courts of Multnomah County, Oregon. If one part of these terms cannot be enforced, the rest still applies.',
      ],
    },
  ],
};
