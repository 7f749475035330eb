import type { Mail } from './mailboxes.js';

/** One month's shipment, as the operator set it up and as the members stood on its day. */
export interface Shipment {
  /** As in a package's subject: "January". */
  monthName: string;
  leaves: Date;
  /** The day on which its packages leave, as YYYY-MM-DD. It is the next one if every worker was down. */
  day: string;
  /** When the month's last visit began. A renewal paid between the hour and this still brings the package. */
  tidied: Date;
  /** Stock that was short came on that visit. */
  isRestocked: boolean;
  /** One of its partners has closed, after which it can make no package. */
  isClosed: boolean;
  partners: string[];
  /** Those who were paused or erased, and must get no package. */
  barred: Set<string>;
  /** Those whose mailbox was gone, and whom the club may skip. */
  unreachable: Set<string>;
  /** Those of them whose address was corrected while it could still make their package, and on which day. */
  mended: Map<string, string>;
}

/** What the drill itself did, which the audit holds against the outside records. It has nothing of the club's. */
export class Diary {
  readonly shipments: Shipment[] = [];
  /** Each letter of news, with those who wanted it and could be reached. */
  readonly news: { subject: string; date: Date; readers: string[] }[] = [];
  readonly pauses: { owner: string; from: Date; to?: Date }[] = [];
  /** For each package that the operator had sent again, its owner. */
  readonly resends: string[] = [];
  /** When each person was told that they were unsubscribed, or erased. */
  readonly unsubscribed = new Map<string, Date>();
  readonly erased = new Map<string, Date>();
  /** When the club learned that an address was no longer to be used: it bounced, was changed or was erased. */
  readonly closedAddresses = new Map<string, Date>();
  /** Mails that the SMTP server took for a mailbox that was gone. */
  readonly bounced = new Set<Mail>();
  /** How often each event and fault took place. */
  readonly tally = new Map<string, number>();

  close(address: string, date: Date): void {
    if (!this.closedAddresses.has(address)) this.closedAddresses.set(address, date);
  }

  note(what: string, times = 1): void {
    this.tally.set(what, (this.tally.get(what) ?? 0) + times);
  }
}
