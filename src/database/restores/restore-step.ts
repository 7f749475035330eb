import type { EntityManager } from 'typeorm';
import type { Restore } from './restore.entity.js';

export interface StepNote {
  text: string;
  link?: { label: string; href: string };
  /** A button that says what became of this one thing, and asks before it posts. */
  action?: { label: string; path: string; confirm: { question: string; button: string } };
  /** It is known that something is missing. */
  isLoss?: boolean;
}

export interface StepReview {
  notes: StepNote[];
  /** Each answer's button, by the value that is stored. The hold lasts until one of them has been chosen. */
  choices: Record<string, string>;
}

/** One thing that a restore may have lost. Each module gives its own to `Hold.addStep`. */
export interface RestoreStep {
  /** Stored with its answer. */
  name: string;
  title: string;
  /** Steps are shown, and released, from the lowest up. */
  order: number;

  /** What the operator should look at, as things stand. Nothing when the step does not apply. */
  review(manager: EntityManager, restore: Restore): Promise<StepReview | undefined>;

  /**
   * Asks another service whether more was done than the database knows of. It is called, outside any transaction,
   * after a restore and after each start of Postgres. True begins a hold.
   */
  findLoss?(manager: EntityManager): Promise<boolean>;

  /** Whether it is known that this was no planned move. */
  knowsOfLoss?(manager: EntityManager): Promise<boolean>;

  onHold?(transaction: EntityManager, restore: Restore): Promise<unknown>;

  /** The hold has just ended in this transaction. A planned move, or a step that did not apply, has no answer. */
  onRelease?(transaction: EntityManager, answer: string | undefined, restore: Restore): Promise<unknown>;
}
