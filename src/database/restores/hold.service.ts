import { Injectable } from '@nestjs/common';
import { DataSource, IsNull, type EntityManager } from 'typeorm';
import { Conflict } from '../../club/errors.js';
import { Clock } from '../../config/clock.js';
import { Downtime } from './downtime.entity.js';
import type { RestoreStep, StepReview } from './restore-step.js';
import { HOLD_IS_ON, Restore, type RestoreCause } from './restore.entity.js';

/** Something cannot be done because of the hold. The message is written for an operator. */
export class HoldError extends Conflict {
  constructor(text: string) {
    super('The club is on hold', text);
  }
}

export interface ReviewedStep extends StepReview {
  step: RestoreStep;
  /** Missing too when the operator's answer is no longer one of the choices. */
  answer?: string;
}

/**
 * After a restore, whatever could happen a second time waits until an operator has been through what may be missing.
 * Any module can ask whether the hold is on, and add a step of its own. `RestoreWatch` begins it.
 */
@Injectable()
export class Hold {
  readonly steps: RestoreStep[] = [];

  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
  ) {}

  addStep(step: RestoreStep): void {
    this.steps.push(step);
    this.steps.sort((a, b) => a.order - b.order);
  }

  /** Ask in the transaction that does the work. */
  async isOn(manager: EntityManager = this.database.manager): Promise<boolean> {
    const [{ isOn }] = await manager.query<[{ isOn: boolean }]>(`SELECT ${HOLD_IS_ON} AS "isOn"`);
    return isOn;
  }

  /** @throws HoldError, which says that `what` waits, as in "Sending cards". */
  async refuse(manager: EntityManager, what: string): Promise<void> {
    if (await this.isOn(manager))
      throw new HoldError(`${what} waits, because the database was restored. The overview says what to do.`);
  }

  current(manager: EntityManager = this.database.manager): Promise<Restore | null> {
    return manager.findOneBy(Restore, { releasedAt: IsNull() });
  }

  /** Makes an operator's changes to the hold take turns. */
  lock(transaction: EntityManager): Promise<Restore | null> {
    return transaction.findOne(Restore, {
      where: { releasedAt: IsNull() },
      lock: { mode: 'pessimistic_write' },
    });
  }

  /** A backup that was made during a hold still lacks what that hold was about, so the earlier time stands. */
  async begin(transaction: EntityManager, cause: RestoreCause, seenAt: Date): Promise<void> {
    const unfinished = await this.lock(transaction);
    if (unfinished) await transaction.delete(Restore, unfinished.id);
    const restore = await transaction.save(
      transaction.create(Restore, {
        cause,
        dataFrom: unfinished?.dataFrom ?? seenAt,
        lostUntil: this.clock.now(),
        answers: {},
      }),
    );
    for (const step of this.steps) await step.onHold?.(transaction, restore);
    await this.forgetDowntimes(transaction);
  }

  /** Those that no operator has explained, as one. */
  async downtime(manager: EntityManager = this.database.manager): Promise<Downtime | undefined> {
    const all = await manager.find(Downtime, { order: { beganAt: 'ASC' } });
    const [first, last] = [all[0], all.at(-1)];
    return first && last && { beganAt: first.beganAt, endedAt: last.endedAt };
  }

  /** An operator says that the downtime was a snapshot. Gives false when it has been explained already. */
  async beginAfterDowntime(transaction: EntityManager): Promise<boolean> {
    const downtime = await this.downtime(transaction);
    if (!downtime || !(await this.forgetDowntimes(transaction))) return false;
    await this.begin(transaction, 'snapshot', downtime.beganAt);
    return true;
  }

  /** Gives whether there were any. */
  async forgetDowntimes(transaction: EntityManager): Promise<boolean> {
    return Boolean((await transaction.deleteAll(Downtime)).affected);
  }

  async review(manager: EntityManager, restore: Restore): Promise<ReviewedStep[]> {
    const reviewed: ReviewedStep[] = [];
    for (const step of this.steps) {
      const review = await step.review(manager, restore);
      const answer = restore.answers[step.name];
      if (review)
        reviewed.push({
          step,
          ...review,
          ...(answer && Object.hasOwn(review.choices, answer) && { answer }),
        });
    }
    return reviewed;
  }

  /** Gives the step and its answer in words, or nothing when this is not one of its choices now. */
  async answer(transaction: EntityManager, name: string, choice: string): Promise<string | undefined> {
    const restore = await this.lock(transaction);
    const step = this.steps.find((one) => one.name === name);
    const review = restore && (await step?.review(transaction, restore));
    if (!step || !review || !Object.hasOwn(review.choices, choice)) return undefined;
    await transaction.update(Restore, restore.id, { answers: { ...restore.answers, [name]: choice } });
    return `${step.title}: ${review.choices[choice] ?? ''}`;
  }

  /** Gives false when there is no hold. @throws HoldError while a step has no answer. */
  async release(transaction: EntityManager): Promise<boolean> {
    const restore = await this.lock(transaction);
    if (!restore) return false;
    const reviewed = await this.review(transaction, restore);
    const open = reviewed.find(({ answer }) => !answer);
    if (open) throw new HoldError(`“${open.step.title}” still needs your answer.`);
    return this.end(transaction, restore, reviewed);
  }

  /** For a database that lacks nothing. Gives false when there is no hold. @throws HoldError when it is known to. */
  async releaseAfterMove(transaction: EntityManager): Promise<boolean> {
    const restore = await this.lock(transaction);
    if (!restore) return false;
    if (await this.knowsOfLoss(transaction))
      throw new HoldError('Cards were sent after this data was saved. Go through the steps at the desk.');
    return this.end(transaction, restore, []);
  }

  async knowsOfLoss(manager: EntityManager): Promise<boolean> {
    for (const step of this.steps) if (await step.knowsOfLoss?.(manager)) return true;
    return false;
  }

  private async end(transaction: EntityManager, restore: Restore, reviewed: ReviewedStep[]): Promise<true> {
    await transaction.update(Restore, restore.id, { releasedAt: () => 'now()' });
    for (const step of this.steps)
      await step.onRelease?.(transaction, reviewed.find((one) => one.step === step)?.answer, restore);
    return true;
  }
}
