import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { MoveOutcome, MoveSource } from '../../club/member-imports.js';
import type { MemberRow } from './member-row.js';

/** One import of members. */
export interface Move {
  importId: string;
  source: MoveSource;
  /** The first month that this club serves them. */
  firstMonth: string;
  at: Date;
}

export interface MovedRow {
  membershipId: string;
  personId: string;
  outcome: MoveOutcome;
  /** As this move's own source gave it. */
  row: MemberRow;
}

/** A further part of moving members in. A rehearsal runs `write` and rolls it back, so it may touch only Postgres. */
export interface MoveStep {
  /** Gets every good row at once, after the memberships and their months are written. The people are locked. */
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
