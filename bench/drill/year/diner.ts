import type { Spell } from './audit/evidence.js';
import { isWithin } from './audit/visits.js';

/** One of the year's people, with what they have asked of the club. */
export class Diner {
  /** Their page at the desk, once the club knows them. */
  deskPath = '';
  isInLine = false;
  /** Nothing befalls them, since the year needs their renewals to come as they fall. */
  isSteady = false;
  /** All the months that they have had other than from a subscription. */
  monthsByHand = 0;
  pause?: Spell;
  readonly skips = new Set<string>();
  isErased = false;
  /** Set while their present mailbox does not exist, whether or not the club has heard. */
  mailboxGoneSince?: Date;
  private moves = 0;

  constructor(
    readonly name: string,
    readonly wantsNews: boolean,
  ) {}

  get email(): string {
    return this.addressAfter(this.moves);
  }

  get nextEmail(): string {
    return this.addressAfter(this.moves + 1);
  }

  isPausedAt(date: Date): boolean {
    return this.pause !== undefined && isWithin(date, this.pause);
  }

  move(): void {
    this.moves++;
    this.mailboxGoneSince = undefined;
  }

  private addressAfter(moves: number): string {
    return `${this.name}@home${moves}.example.com`;
  }
}

/** Every address that a diner ever has begins with their name, so the outside records need no help from the club's. */
export const ownerOf = (address: string | null): string => address?.split('@')[0] ?? '';
