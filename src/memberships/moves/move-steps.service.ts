import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { MemberDetails, MoveOutcome, MoveSource } from '../../club/member-imports.js';
import type { KnownPerson } from './known-people.js';
import type { MemberRow, RowsBySource } from './member-row.js';

/** One import of members. */
export interface Move {
  importId: string;
  source: MoveSource;
  /** The first month that this club serves them. */
  firstMonth: string;
  /** The operator picked that month, so it also holds for those who were moved in before and have yet to begin. */
  isMonthPicked: boolean;
  /** When the file was brought, or Stripe was read. */
  readAt: Date;
  at: Date;
  /** It will be rolled back, so it needs only what decides who is due. */
  isRehearsal?: true;
}

export interface MovedRow {
  membershipId: string;
  personId: string;
  outcome: MoveOutcome;
  /** As this move's own source gave it. */
  row: MemberRow;
  known?: KnownPerson;
  details: MemberDetails;
  sources?: RowsBySource;
}

/** A further part of moving members in. A rehearsal runs `write` and rolls it back, so it may touch only Postgres. */
export interface MoveStep {
  /** Gets every good row at once, after the memberships are written and before their months are. The people are locked. */
  write(transaction: EntityManager, moved: MovedRow[], move: Move): Promise<void>;
  /** Runs before these memberships are put back as they were. */
  undo(transaction: EntityManager, membershipIds: string[], importId: string): Promise<void>;
}

@Injectable()
export class MoveSteps {
  readonly all: MoveStep[] = [];

  register(step: MoveStep): void {
    this.all.push(step);
  }
}
