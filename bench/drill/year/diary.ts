import type { Doing, Entries } from './audit/evidence.js';
import type { Diner } from './diner.js';

/** The drill's own record, as it is being written. `Entries` says what each part means. */
export class Diary implements Entries {
  readonly deeds: Entries['deeds'] = [];
  readonly gifts: Entries['gifts'] = [];
  readonly shipments: Entries['shipments'] = [];
  readonly offers: Entries['offers'] = [];
  readonly pages: Entries['pages'] = [];
  readonly visits: Entries['visits'] = [];
  readonly lostEvents: Entries['lostEvents'] = [];
  outage: Entries['outage'];
  restore: Entries['restore'];
  readonly news: Entries['news'] = [];
  readonly unsubscribed: Entries['unsubscribed'] = new Map();
  readonly deadAddresses: Entries['deadAddresses'] = [];
  readonly bounced: Entries['bounced'] = new Set();
  readonly resends: Entries['resends'] = [];
  readonly kills: Entries['kills'] = new Map();
  readonly admissions: Entries['admissions'] = [];
  readonly tally: Entries['tally'] = new Map();
  // No property, since a function cannot be saved with the rest.
  readonly #now: () => Date;

  constructor(now: () => Date) {
    this.#now = now;
  }

  get now(): Date {
    return this.#now();
  }

  /** Call it just before they act, so that whatever they are told about it comes later. */
  does({ name }: Diner, doing: Doing): void {
    this.deeds.push({ ...doing, owner: name, date: this.now });
  }

  /** The club has just learned not to use their present address. */
  close({ name, email }: Diner, cause: 'bounced' | 'given up'): void {
    const open = this.deadAddresses.find(({ address, to }) => address === email && !to);
    if (open?.cause === cause) return;
    if (open) open.to = this.now;
    this.deadAddresses.push({ address: email, owner: name, cause, from: this.now });
  }

  note(what: string, times = 1): void {
    this.tally.set(what, (this.tally.get(what) ?? 0) + times);
  }
}
