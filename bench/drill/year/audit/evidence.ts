// All that the audit knows, as plain data that can be saved. An `owner` is a person's name, and dates are the club's.
import type { Trade } from './trade.js';

/** A mail as the SMTP server took it. */
export interface Mail {
  owner: string;
  recipient: string;
  subject: string;
  messageId: string;
  date: Date;
  /** Its plain part. */
  text: string;
  /** Each is its partner's name, a dash and the code. */
  codes: string[];
  /** The links that people follow in the drill, by their path. */
  links: Map<string, string>;
  /** The worker that sent it. */
  client: string;
  /** False when the connection was dropped in place of the server's answer. */
  acknowledged: boolean;
}

/** The text of a page that someone opened. */
export interface Page {
  owner: string;
  date: Date;
  text: string;
}

/** What so many months cost. */
export interface Price {
  cents: number;
  months: number;
}

/** A charge at Stripe, for an invoice or a gift. */
export interface Payment extends Price {
  id: string;
  /** For a gift, its buyer. */
  owner: string;
  date: Date;
  fee: number;
  giftId?: string;
  /** The old system had it, and the months that were moved in stand for it. */
  isBeforeMove: boolean;
}

/** Always of a whole payment. */
export interface Refund {
  paymentId: string;
  date: Date;
  cents: number;
}

export interface Subscription {
  owner: string;
  began: Date;
  ended?: Date;
  /** Each time that Stripe asked for money, whether or not the card worked. */
  bills: (Price & { date: Date; paid?: Date })[];
}

export interface Gift extends Price {
  id: string;
  buyer: string;
  recipient: string;
  paidAt: Date;
  /** The day on which its recipient is to be mailed. */
  sendOn: string;
  isCash: boolean;
}

export type Doing =
  | { kind: 'moved in'; months: number; firstMonth: string; since: Date; lastPaid: Price }
  | ({ kind: 'paid cash' } & Price)
  | { kind: 'accepted a gift'; giftId: string }
  | { kind: 'paused'; until?: string }
  | { kind: 'skipped' | 'unskipped'; month: string }
  | {
      kind: 'resumed' | 'erased' | 'subscribed' | 'changed plan' | 'canceled' | 'refunded' | 'mended a card';
    };

/** Something that a person did, or had the operator do, which bears on their packages or their bills. */
export type Deed = Doing & { owner: string; date: Date };

/** With no `to`, it never ended. */
export interface Spell {
  from: Date;
  to?: Date;
}

/** One month's shipment, as the operator set it up. */
export interface Shipment {
  month: string;
  partners: string[];
  /** One partner had only so many cards, until more came. */
  shortage?: { cards: number; until?: Date };
  /** When one of its partners closed, after which it can make no package. */
  closed?: Date;
}

/** What the drill itself did. It has nothing of the club's. */
export interface Entries {
  /** Oldest first, as are all these lists. */
  deeds: Deed[];
  gifts: Gift[];
  shipments: Shipment[];
  /** The plans on offer, from each change on. */
  offers: { from: Date; plans: (Price & { id: string })[] }[];
  pages: Page[];
  /** Each time that the drill stopped its jumps through time, until the club had nothing left to do. */
  visits: Required<Spell>[];
  /** Whenever all of Stripe's latest events about someone were lost. */
  lostEvents: { owner: string; date: Date }[];
  /** Stripe answered nobody all this time, and no worker ran until `workersBack`. */
  outage?: Required<Spell> & { workersBack: Date };
  /** Without `released`, the desk showed no hold to end. */
  restore?: { backedUp: Date; restored: Date; released?: Date };
  /** Each letter of news, with those who wanted it and could be reached. */
  news: { subject: string; date: Date; readers: string[] }[];
  unsubscribed: Map<string, Date>;
  /** While the club knew that an address was not to be used. A bounce ends with a new address, or is lost in a restore. */
  deadAddresses: (Spell & { address: string; owner: string; cause: 'bounced' | 'given up' })[];
  /** Mails that the SMTP server took for a mailbox that was gone. */
  bounced: Set<Mail>;
  /** For each package that the operator had sent again, its owner. */
  resends: string[];
  /** For each worker that was killed at work, when the drill began to wait for a mail to kill it over. */
  kills: Map<string, Date>;
  /** Each time that the operator made room for more members: for how many, how many waited, and how many were invited. */
  admissions: { date: Date; places: number; waiting: number; invited: number }[];
  /** How often each event and fault took place. */
  tally: Map<string, number>;
}

export interface Evidence {
  people: { name: string; wantsNews: boolean }[];
  diary: Entries;
  mails: Mail[];
  payments: Payment[];
  refunds: Refund[];
  subscriptions: Subscription[];
  /** What the desk says, at the end, that each person has left. */
  monthsAtDesk: Map<string, number>;
  trade: Trade;
  ended: Date;
}
