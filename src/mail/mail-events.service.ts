import { Injectable } from '@nestjs/common';
import { Any, In, type EntityManager, type FindOptionsWhere, type QueryDeepPartialEntity } from 'typeorm';
import { emailKinds, emailOfKind, type EmailKind } from '../../views/emails/index.js';
import { canceled, OutboxMail, UNSENT, type MailState } from './outbox-mail.entity.js';

/**
 * - `sent` can follow `cancelled`, for a mail that was leaving at that moment.
 * - `failed` also covers mail to an address that is listed for a bounce.
 * - `retried`: a failed or withheld mail waits again.
 * - `bounced` and `complained` are the provider's reports, and always follow `sent`.
 */
export type MailEvent = 'sent' | 'failed' | 'cancelled' | 'retried' | 'bounced' | 'complained';

export interface ChangedMail extends Pick<
  OutboxMail,
  'id' | 'kind' | 'recipient' | 'personId' | 'aboutId' | 'mailingId' | 'props'
> {
  /** Its state before the change. */
  was: MailState;
}

export type MailListener = (
  transaction: EntityManager,
  mails: ChangedMail[],
  event: MailEvent,
) => Promise<unknown>;

type Which = FindOptionsWhere<OutboxMail>;
export type Changes = QueryDeepPartialEntity<OutboxMail>;

export const FAREWELLS = emailKinds.filter((kind) => emailOfKind(kind).farewell);

/** Changes the state of mails, and tells higher modules of it in the same transaction. */
@Injectable()
export class MailEvents {
  private readonly listeners: { events: MailEvent[]; kinds: EmailKind[]; listener: MailListener }[] = [];

  constructor() {
    // Mail to someone who was erased is the last record of their address, so it goes once it is finished.
    this.on(['sent', 'failed', 'cancelled'], FAREWELLS, (transaction, mails) =>
      transaction.delete(OutboxMail, { id: Any(idsOf(mails)) }),
    );
  }

  /** The listener runs once for each change, with the mails' people locked. One for `sent` costs a transaction per mail. */
  on(events: MailEvent[], kinds: EmailKind[], listener: MailListener): void {
    this.listeners.push({ events, kinds, listener });
  }

  hasListener(some: MailEvent[], kind: EmailKind): boolean {
    return this.listeners.some(
      ({ events, kinds }) => kinds.includes(kind) && some.some((event) => events.includes(event)),
    );
  }

  /** Cancels those of these mails that have not left, and gives their number. */
  async cancel(transaction: EntityManager, which: Which): Promise<number> {
    return (await this.change(transaction, 'cancelled', { state: In(UNSENT), ...which }, canceled())).length;
  }

  /** Updates the matching mails and emits the event. Gives the mails as they were before. */
  async change(
    transaction: EntityManager,
    event: MailEvent,
    which: Which,
    changes: Changes,
  ): Promise<OutboxMail[]> {
    const mails = await lockWithPeople(transaction, which);
    if (mails.length === 0) return [];
    await transaction.update(OutboxMail, { id: Any(idsOf(mails)) }, changes);
    await this.emit(
      transaction,
      event,
      mails.filter(({ state }) => state !== changes.state),
    );
    return mails;
  }

  /** Calls the listeners for a change that the caller has made, with the mails and their people locked. */
  async emit(transaction: EntityManager, event: MailEvent, mails: OutboxMail[]): Promise<void> {
    for (const { events, kinds, listener } of this.listeners) {
      const wanted = events.includes(event) ? mails.filter(({ kind }) => kinds.includes(kind)) : [];
      if (wanted.length > 0) await listener(transaction, wanted.map(changedMail), event);
    }
  }
}

/** Locks the matching mails. Their people come first, as in every transaction, so that a listener can lock their records without a deadlock. */
export async function lockWithPeople(transaction: EntityManager, where: Which): Promise<OutboxMail[]> {
  const found = await transaction.find(OutboxMail, { select: { id: true, personId: true }, where });
  if (found.length === 0) return [];
  await transaction.query('SELECT FROM people WHERE id = ANY($1) ORDER BY id FOR NO KEY UPDATE', [
    found.map(({ personId }) => personId),
  ]);
  return transaction.find(OutboxMail, { where, order: { id: 'ASC' }, lock: { mode: 'pessimistic_write' } });
}

const idsOf = (mails: { id: string }[]): string[] => mails.map(({ id }) => id);

function changedMail({
  id,
  kind,
  recipient,
  personId,
  aboutId,
  mailingId,
  props,
  state,
}: OutboxMail): ChangedMail {
  return { id, kind, recipient, personId, aboutId, mailingId, props, was: state };
}
