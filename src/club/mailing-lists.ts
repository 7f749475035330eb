import { consentWording } from './consent.js';

/** What a mail's footer and its unsubscribe page say, by the kind of record that the mail is about. */
export const mailingLists = {
  waitlist: {
    why: 'You joined our waitlist.',
    unsubscribe: consentWording.unsubscribe,
    question: 'Stop club news?',
    reassurance: 'You keep your place in line, and we will still write when a place opens for you.',
    done: 'We will send you no more club news. If you have a place in line, you keep it. To change your mind, or to leave the waitlist, follow “See or change your entry” at the foot of any of our emails.',
  },
  applicants: {
    why: 'You agreed to partnership updates when you applied.',
    unsubscribe: 'Unsubscribe from partnership updates',
    question: 'Stop partnership updates?',
    reassurance: 'Your application stands, and we will still write to you about it.',
    done: 'We will send you no more partnership updates. Your application stands. To change your mind, reply to any of our emails.',
  },
  people: {
    why: 'You are part of the club, or were invited to be.',
    unsubscribe: 'Unsubscribe from all our letters',
    question: 'Stop all our letters?',
    reassurance:
      'Whatever you ask for or have paid for will still reach you, gift cards included. So will notice of a change in a member’s terms.',
    done: 'We will send you no more letters. Whatever you ask for or have paid for will still reach you. To change your mind, reply to any of our emails.',
  },
} as const;

export type MailingList = keyof typeof mailingLists;
