import type { LegalText } from './legal-text.js';
import { lifetime, linkPurposes } from './link-purposes.js';
import { farewellNote, retentionDays } from './retention.js';
import { quoted } from './quotes.js';

/** It describes what this software does. A change to what is stored or sent is a change to this text. */
export const privacyPolicy: LegalText = {
  title: 'Privacy Policy',
  summary: `${quoted.name} keeps what you type into our forms, uses it to run the club, and does not sell it. This site has no trackers and no ads.`,
  sections: [
    {
      id: 'when-you-only-visit',
      heading: 'When you only visit',
      body: [
        'Reading this site sets no cookie and stores nothing about you in our database. Every picture, font and script comes from our own server, so your browser makes no request to any other host unless you follow a link there.',
        'The site’s log notes the path of a request, its time and how it was answered. If you have an account, it notes its id when you are signed in, and with each try at signing in. It leaves out your IP address and what you typed. The web server that passes requests to the site may keep a log of its own, which does hold your IP address.',
      ],
    },
    {
      id: 'one-record-of-you',
      heading: 'One record of you',
      body: [
        'Whatever you give us under one email address is kept together, with any notes that our staff make. The record goes by itself when nothing is left in it.',
      ],
    },
    {
      id: 'when-you-join-the-waitlist',
      heading: 'When you join the waitlist',
      body: [
        'We store:',
        [
          'Your name, your email address, your plan, and your ZIP code if you give one',
          'When you joined and confirmed, your place in line, and the date we invited you and until when',
          'Whether you want club news, with the time, the wording and the source of each yes or no',
          'How you found us: the label in the link that you followed, such as a flyer’s, or the name of the site that linked to us',
          'The random code in your link to share, and whose link you joined through, if anyone’s. They see only how many friends have confirmed, and never who',
        ],
        `The link that confirms your entry works for ${lifetime(linkPurposes['waitlist-confirmation'])}. An entry that is never confirmed is deleted ${retentionDays.unconfirmedEntry} days after its last link. A confirmed entry is kept until you leave the waitlist, which erases it along with its emails in our mail log.`,
      ],
    },
    {
      id: 'when-you-signed-up-somewhere-else',
      heading: 'When you signed up somewhere else',
      body: [
        'Our staff may add you from a list that you joined, such as our earlier newsletter or a sheet at a market. We then store the same details, and which list they came from. You get club news only if we have recorded where you agreed to it. If you were a member before we moved to this site, we also bring over your plan, months, dates, last amount paid, Stripe customer id and our notes. If a list says that you unsubscribed, or that mail to you bounced, your address goes on our do-not-mail list.',
        `The list’s file is deleted as soon as it is imported or discarded, or else after ${retentionDays.importDraft * 24} hours. Rows that could not be read are kept for ${retentionDays.importFaults} days, so that they can be mended.`,
      ],
    },
    {
      id: 'when-you-become-a-member',
      heading: 'When you become a member',
      body: [
        'We store:',
        [
          'When we invited and reminded you, when you became a member or rejoined, whether you are paused and until when, and the months that you skip',
          'Each payment’s date, amount and months, each month used, and any correction with our staff’s reason',
          'If you pay by card, Stripe’s reference numbers for you and your payments, your plan, its price and state, when it renews or ends, any notice of a new price, and the dates of any cancellation, reminder, failed renewal or refund',
          'Why you canceled, if you choose to tell us or Stripe. After an erasure we still count the reason, but keep none of your own words',
        ],
        'When you press the button to pay, we give Stripe your name and email address, and later any change of that address. If you subscribed through Stripe in another way, we get them from Stripe.',
        'Erasing your data ends your subscription first. If you have been a member, we ask Stripe whether it has another under your address. Our books keep the dates, amounts, months and Stripe’s reference numbers, without your name, your address or our staff’s words. Stripe keeps its own record of you and your payments.',
      ],
    },
    {
      id: 'when-you-give-or-get-a-gift',
      heading: 'When you give or get a gift',
      needs: 'gifts',
      keptBy: 'hasHadGift',
      body: [
        'We store the giver’s name and email address, the recipient’s name and email address, the message, the months, the amount, Stripe’s reference numbers, and when the gift was paid for, sent, accepted or refunded. We give Stripe the giver’s address, the months, the amount and the day, and nothing about the recipient. A gift that is never paid for is deleted after 7 days, and nobody is emailed about it.',
        'Until they accept, the recipient gets the gift and at most one reminder, and no club news because of it. Before its last package, we offer them a plan once. They see the giver’s name and message, but not the giver’s address. The giver sees whether the gift arrived and was accepted, and nothing else about the recipient.',
        'Either can download or erase their data. Erasing the giver removes their name and message, and the gift stays good. Erasing the recipient removes their name, address and the message, and a gift that they had not accepted goes back to the giver.',
      ],
    },
    {
      id: 'when-you-apply-as-a-partner',
      heading: 'When you apply as a partner',
      body: [
        'We store the restaurant’s name, address and description, your name and email address, and a phone number and website if you give them. With them we keep whether you agreed to updates (with the time and the wording), our decision and our own notes. A copy of the application is emailed to our team.',
        'An application is kept until you ask us to erase it, and its emails in our mail log go with it.',
      ],
    },
    {
      id: 'when-your-business-is-a-partner',
      heading: 'When your business is a partner',
      body: [
        'Its name, description, address, website and photo are shown on its gift cards and, once published, on this site. We remove the location and the camera’s other details from the photo. The contact’s name and email address are never shown, and we use them to write about the cards. Erasing the contact leaves the business’s own details in place.',
        `If we invite you to make a phone the business’s counter, we store your email address until that phone is removed, and write to it when the business’s cards are sent. Of the phone we store its kind of browser, when it was set up and last used, a count of its recent wrong codes, and what it took from cards. It stops being a counter after ${retentionDays.counter} days without use.`,
      ],
    },
    {
      id: 'when-we-send-you-gift-cards',
      heading: 'When we send you gift cards',
      body: [
        'We store which cards you were sent and when, whether their email got through, and whether you noted what is left on a card, marked it as used, gave it away or had it replaced. Partners are not told who holds a card.',
        'Some businesses take our cards at a counter, which is their own phone. For those cards we store when each amount was spent or put back, and at which business, but never what you bought. Whoever has the card’s link can see that. Beyond your own notes, we learn nothing of how you spend any other card.',
        'Codes and PINs are stored encrypted, and are not in our mail log or in the download of your data. Each time our staff look at one, that is recorded. The link for a friend shows one card, and nothing about you.',
        'When you are erased, the cards stay in our books as sent, with what was spent from them and no holder. Their codes stay good, but we can no longer find them for you.',
      ],
    },
    {
      id: 'when-you-create-an-account',
      heading: 'When you create an account',
      body: [
        'We store:',
        [
          'Your email address, and an argon2id hash of your password, never the password itself',
          'When you signed up and how you had found us, and a new email address while it waits for you to confirm it',
          'If you turn on an authenticator app, its secret (encrypted) and hashes of your recovery codes',
          'For each browser you are signed in on, its kind (such as “Firefox on Windows”), when you signed in and when it was last used, but not its IP address',
        ],
        `A sign-up link works for ${lifetime(linkPurposes['sign-up'])}, and a sign-up that is never confirmed is deleted after ${retentionDays.unconfirmedSignUp} days. A password reset link works for ${lifetime(linkPurposes['password-reset'])}. A browser is forgotten when you sign out, or ${retentionDays.session} days after its last visit. An account is kept until you delete it, which also erases its emails in our mail log. Deleting an account does not end a membership.`,
      ],
    },
    {
      id: 'the-email-we-send',
      heading: 'The email we send',
      body: [
        'We send what you ask for (a confirmation, a password reset, our logo), your gift cards, a gift that someone gives you, notices about your account, membership or application, and your invitation when a place opens, with at most one reminder. Club news and partnership updates go only to people who said yes to them, and every letter has an unsubscribe link, except a notice to members of a change in our terms or prices. Our emails have no tracking pixels, though a picture in a letter is loaded from the site that hosts it.',
        'If mail to your address bounces, you report it as spam, or you unsubscribe from all our letters, with us or with the company that delivers them, the address goes on our do-not-mail list with the reason and the date. If you are erased, that entry stays only as a keyed hash, from which the address cannot be read, so that we do not write to you again by mistake.',
        `Our mail log holds each email’s recipient, its kind, the details that went into it and the mail server’s answer. A row is deleted ${retentionDays.mailLog} days after the email was sent or given up. If you ask for our logo, we keep the address only as long as that row.`,
      ],
    },
    {
      id: 'keeping-the-site-safe',
      heading: 'Keeping the site safe',
      body: [
        'To slow down floods and password guessing, we count recent attempts. Each count is stored under a hash of an IP address, an email address or both, not the address itself. Counts that have run out are deleted every hour.',
        'We also keep a record of what our staff do with these records: who took which action, when, and whom it concerned. It is kept without a time limit, and stops naming you once you are erased.',
      ],
    },
    {
      id: 'cookies-and-browser-storage',
      heading: 'Cookies and browser storage',
      body: [
        'Our cookies are set only when you use a form, or open a page that needs signing in or a partner’s invitation, and none is used for tracking:',
        [
          `ct_session keeps you signed in, for up to ${retentionDays.session} days after your last visit`,
          'ct_flash carries a message to the next page, which may name the email address you just gave, for one minute at most',
          'ct_return remembers the page you wanted before signing in, for one hour at most',
          'ct_signup marks the browser you signed up from, for two days at most',
          'ct_invited marks the browser that opened an invitation to be a partner’s counter, for one hour at most',
          `ct_counter makes a partner’s phone a counter, for up to ${retentionDays.counter} days after its last use`,
        ],
        'On a secure connection, each of these names begins with “__Host-”.',
        'If you close the countdown banner, your browser remembers it under the local storage key launchBannerState. That is never sent to us.',
        'Until you close the tab, your browser also remembers how you found us, under the session storage key arrival. That is sent to us only if you join the waitlist or create an account.',
        'While you are signed in, what you have typed in a form and not yet saved stays in that tab’s session storage, so that it is not lost. Passwords never do. It goes when you save it, sign out or close the tab.',
      ],
    },
    {
      id: 'who-else-sees-it',
      heading: 'Who else sees it',
      body: [
        'Our staff can see these records, and the companies that host our servers and deliver our email handle them for us. We do not sell or rent them, or give them to partner restaurants. We disclose them when the law requires it.',
        'This site never sees the number of your payment card. You pay, and manage your billing, on Stripe’s own pages and under its privacy policy.',
      ],
    },
    {
      id: 'your-choices',
      heading: 'Your choices',
      body: [
        [
          'Your waitlist page, linked from our emails, lets you change your plan, stop club news, download your data or leave',
          'Your account page lets you change your email or password, sign out your browsers, download your data or delete the account',
          `With your password, or a link that we email and that works for ${lifetime(linkPurposes.person)}, you can download all that we keep about you, apart from our staff’s notes, or erase it all`,
          'For anything else, such as a correction or a copy of those notes, write to us',
        ],
        'When you are erased or leave the waitlist, we keep a keyed hash of your address, and of any that you had with us before. No address can be read from it. It only keeps an old list from bringing you back, and you can still join again yourself.',
        `What is erased leaves our database at once. ${farewellNote} A backup made before then holds your data until that backup is deleted.`,
        'Our staff are emailed a record of which cards went to whom, in case a backup is ever restored. It names you only by an id and a keyed hash, and stays in their mail when you are erased.',
        'The club is not meant for children under 13. If a child has given us their details, tell us and we will erase them.',
      ],
      link: { href: '/my-data', label: 'Download or erase your data' },
    },
    {
      id: 'changes-to-this-policy',
      heading: 'Changes to this policy',
      body: ['When what we store or send changes, we update this page and the date at its top.'],
    },
  ],
};
