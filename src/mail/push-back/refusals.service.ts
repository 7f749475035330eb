import { Injectable } from '@nestjs/common';
import { Any, DataSource, In, type EntityManager } from 'typeorm';
import { Attempts } from '../attempts.service.js';
import { DoNotMail } from '../do-not-mail/do-not-mail.service.js';
import type { Leased } from '../leases.service.js';
import { MailEvents } from '../mail-events.service.js';
import type { SendOutcome } from '../outcome.js';
import { lastSentAt, isInChannel, type Channel } from './channel.js';
import { Channels } from './channels.service.js';
import type { SmtpRefusal } from './refusal.js';
import { verdictOn, type Evidence } from './verdict.js';

/** As SQL: the other mails that got the answer `$1` since the server last accepted one. `$2` is the mail in hand. */
const inARow = (channel: Channel): string => `
  FROM outbox WHERE refusal = $1 AND id <> $2 AND ${isInChannel(channel)} AND state IN ('waiting', 'failed')
    AND refused_at > coalesce(${lastSentAt(channel.priorities)}, '-infinity')`;

/** Acts on a refusal: for the mail, and for all other mail if the fault is not its own. */
@Injectable()
export class Refusals {
  constructor(
    private readonly database: DataSource,
    private readonly channels: Channels,
    private readonly attempts: Attempts,
    private readonly events: MailEvents,
    private readonly doNotMail: DoNotMail,
  ) {}

  /** Safe to repeat. */
  record(mail: Leased, refusal: SmtpRefusal): Promise<SendOutcome> {
    const channel = this.channels.of(mail);
    return this.database.transaction(async (transaction) => {
      await this.channels.lock(transaction, channel);
      const evidence = await gatherEvidence(transaction, channel, mail, refusal);
      const verdict = verdictOn(refusal, evidence);
      const isDead = refusal.fault === 'address';
      await this.attempts.recordUnsent(transaction, mail, verdict, {
        lastAnswer: refusal.answer,
        refusal: refusal.signature,
        strikes: evidence.strikes,
        feedback: isDead ? 'bounced' : null,
      });
      if (isDead) await this.doNotMail.reportRefusal(transaction, mail.recipient);
      if (verdict.tooMany) await this.channels.noteThrottling(transaction, channel);
      if (verdict.tooMany === 'mails') await this.channels.slowDown(transaction, channel);
      if (verdict.pausesAll) await this.channels.pause(transaction, channel, refusal);
      if (verdict.pausesAll && !evidence.isPaused)
        await this.requeueBlamed(transaction, channel, mail, refusal);
      return { result: verdict.result, tooMany: verdict.tooMany, status: refusal.status };
    });
  }

  /** The mails that met the fault first were blamed for it. They get their attempt back, and wait with the rest. */
  private async requeueBlamed(
    transaction: EntityManager,
    channel: Channel,
    { id }: Leased,
    { signature }: SmtpRefusal,
  ): Promise<void> {
    const blamed = await transaction.query<{ id: string }[]>(`SELECT id ${inARow(channel)}`, [signature, id]);
    await this.events.change(
      transaction,
      'retried',
      { id: Any(blamed.map((mail) => mail.id)), state: In(['waiting', 'failed']) },
      {
        state: 'waiting',
        hold: 'settings',
        finishedAt: null,
        dueAt: () => 'now()',
        attempts: () => 'greatest(attempts - 1, 0)',
      },
    );
  }
}

async function gatherEvidence(
  transaction: EntityManager,
  channel: Channel,
  mail: Leased,
  { signature }: SmtpRefusal,
): Promise<Evidence> {
  const [seen] = await transaction.query<[Omit<Evidence, 'attempts' | 'repeated' | 'strikes'>]>(
    `SELECT paused_at IS NOT NULL AS "isPaused",
       (SELECT count(DISTINCT recipient)::int ${inARow(channel)} AND strikes = 0 AND recipient <> $3) AS "othersInARow",
       (SELECT count(*) = 2 FROM (
          SELECT FROM outbox WHERE refusal = $1 AND refused_at > now() - interval '10 minutes' AND state = 'sent' LIMIT 2
        ) AS accepted) AS "isTransient",
       coalesce(sent_at > (SELECT refused_at FROM outbox WHERE id = $2), false) AS "othersAccepted",
       CASE WHEN refusing_since > coalesce(sent_at, '-infinity')
         THEN extract(epoch FROM now() - refusing_since)::float ELSE 0 END AS "secondsRefusing"
     FROM mail_channels, ${lastSentAt(channel.priorities)} AS last (sent_at) WHERE name = $4`,
    [signature, mail.id, mail.recipient, channel.name],
  );
  const repeated = mail.refusal === signature;
  return {
    ...seen,
    attempts: mail.attempts,
    repeated,
    strikes: repeated ? mail.strikes + Number(seen.othersAccepted) : 0,
  };
}
