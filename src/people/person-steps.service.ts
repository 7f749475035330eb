import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Toast } from '../club/toasts.js';
import type { Person } from './person.entity.js';

/** A line of a person's timeline at the desk. */
export interface PersonEvent {
  at: Date;
  /** In the past tense: "Joined the waitlist". */
  what: string;
  detail?: string;
}

/** A few words on what someone is to the club, such as "Waitlist". */
export interface PersonRole {
  personId: string;
  role: string;
}

/** What a person's page, download, erasure and change of address do with one module's rows. Steps run in no set order. */
export interface PersonStep {
  /** The tables with a foreign key to `people` that this step looks after. */
  tables: string[];
  /** SQL queries for the ids of the people whom this module needs. A person whom no step needs is deleted. */
  neededPeople: string[];
  /** For the list of people. */
  roles?(manager: EntityManager, ids: string[]): Promise<PersonRole[]>;
  /** What an erasure would take, as the person or an operator is told beforehand: "the account". */
  holdings(manager: EntityManager, person: Person): Promise<string[]>;
  timeline(manager: EntityManager, person: Person): Promise<PersonEvent[]>;
  /** This module's fields of the person's download. Never a secret, or an operator's notes. */
  export(manager: EntityManager, person: Person): Promise<object>;
  /** Why the person cannot be erased now, if there is a reason. */
  erasureBlocker?(manager: EntityManager, person: Person): Promise<Toast | undefined>;
  /** For a call to another service, made before the transaction opens. Throwing stops the erasure. */
  beforeErasure?(person: Person): Promise<void>;
  /** Deletes the rows, or takes the person and any free text off those that must stay. */
  erase(transaction: EntityManager, person: Person): Promise<void>;
  /**
   * Follows a change of address. If the new one was known already, `to` is another person: hand them the
   * rows of `from`, who is then deleted. Otherwise the two have one id. Throw a `Conflict` to refuse.
   */
  move(transaction: EntityManager, from: Person, to: Person): Promise<void>;
}

/** Where each module says what it keeps about people. A test fails when a table refers to one and has no step. */
@Injectable()
export class PersonSteps {
  readonly all: PersonStep[] = [];

  register(step: PersonStep): void {
    this.all.push(step);
  }
}
