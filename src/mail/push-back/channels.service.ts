import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Settings } from '../../config/settings.js';
import { SENDABLE } from '../outbox-mail.entity.js';
import { storableText } from '../outcome.js';
import { ChannelState } from './channel-state.entity.js';
import { channelsOf, lastSentAt, isInChannel, type Channel } from './channel.js';
import { paceAfter, slowerPace } from './pace.js';
import type { SmtpRefusal } from './refusal.js';

/** Probes come at half of the pause's age, within these bounds. */
const PROBE_SECONDS = { least: 2, most: 60 };

/** A mail that is asked for during a pause brings the next probe forward to this. */
const NEW_MAIL_PROBE_SECONDS = 5;

export interface Throttle {
  /** Infinity when the server has not throttled lately. */
  perSecond: number;
  isPaused: boolean;
}

/** Each SMTP server's pace and pause. They stand in Postgres, so all workers keep to them. */
@Injectable()
export class Channels {
  readonly all: [Channel, ...Channel[]];

  constructor(
    private readonly database: DataSource,
    settings: Settings,
  ) {
    this.all = channelsOf(settings);
  }

  of({ priority }: { priority: number }): Channel {
    return this.all.find(({ priorities }) => priorities.includes(priority)) ?? this.all[0];
  }

  async throttleOf({ name }: Channel, manager: EntityManager = this.database.manager): Promise<Throttle> {
    const [row] = await manager.query<{ slowedTo: number | null; seconds: number; isPaused: boolean }[]>(
      `SELECT per_second AS "slowedTo", extract(epoch FROM now() - slowed_at)::float AS seconds,
         paused_at IS NOT NULL AS "isPaused"
       FROM mail_channels WHERE name = $1`,
      [name],
    );
    return {
      perSecond: row?.slowedTo ? paceAfter(row.slowedTo, row.seconds) : Infinity,
      isPaused: row?.isPaused ?? false,
    };
  }

  /** Makes refusals take turns, so that each is judged with those before it. Take it before any other lock. */
  async lock(transaction: EntityManager, { name }: Channel): Promise<void> {
    await transaction.query(
      'INSERT INTO mail_channels (name) VALUES ($1) ON CONFLICT (name) DO UPDATE SET name = $1',
      [name],
    );
  }

  /** Records the first throttling since a mail was last accepted. If it lasts, it becomes a pause. */
  async noteThrottling(transaction: EntityManager, { name, priorities }: Channel): Promise<void> {
    await transaction.query(
      `UPDATE mail_channels SET refusing_since = now()
       WHERE name = $1 AND (refusing_since IS NULL OR refusing_since < ${lastSentAt(priorities)})`,
      [name],
    );
  }

  /** Lowers the pace: at most once a second, and again only after another mail has been accepted. */
  async slowDown(transaction: EntityManager, channel: Channel): Promise<void> {
    const { perSecond } = await this.throttleOf(channel, transaction);
    const [{ accepted }] = await transaction.query<[{ accepted: number }]>(
      `SELECT max((
         SELECT count(*) FROM outbox
         WHERE state = 'sent' AND ${isInChannel(channel)} AND finished_at > now() - make_interval(secs => seconds)
       )::float / seconds) AS accepted FROM unnest(ARRAY[1, 3, 10]) AS seconds`,
    );
    await transaction.query(
      `UPDATE mail_channels SET per_second = $2, slowed_at = now()
       WHERE name = $1 AND ($3 OR slowed_at < least(now() - interval '1 second', coalesce(${lastSentAt(channel.priorities)}, slowed_at)))`,
      [channel.name, slowerPace(perSecond, accepted), perSecond === Infinity],
    );
  }

  /** Pauses the channel, or keeps it paused after a refused probe. Addresses are left out, since this row outlasts an erasure. */
  async pause(transaction: EntityManager, { name }: Channel, { fault, answer }: SmtpRefusal): Promise<void> {
    await transaction.query(
      `UPDATE mail_channels SET paused_at = coalesce(paused_at, now()), fault = $2, answer = $3, probe_id = NULL, probed_at = now()
       WHERE name = $1`,
      [name, fault, storableText(answer.replace(/[^\s<]+@[^\s>]+/g, '…'))],
    );
  }

  /** For a probe that was accepted. */
  async resume(channel: Channel): Promise<void> {
    await this.database.query(
      'UPDATE mail_channels SET paused_at = NULL, fault = NULL, answer = NULL, probe_id = NULL WHERE name = $1',
      [channel.name],
    );
  }

  /**
   * Picks a new probe when it is time: the mail that was refused longest ago, or never, so that a few which the
   * server will never take cannot keep the rest waiting. Gives the present probe's id.
   */
  async probe(channel: Channel): Promise<string | null> {
    const due = `FROM outbox WHERE ${SENDABLE} AND ${isInChannel(channel)}`;
    await this.database.query(
      `UPDATE mail_channels
       SET probe_id = (SELECT id ${due} ORDER BY refused_at NULLS FIRST, priority, created_at LIMIT 1), probed_at = now()
       WHERE name = $1 AND paused_at IS NOT NULL AND EXISTS (SELECT ${due}) AND (
         now() - probed_at > least(greatest((now() - paused_at) / 2, make_interval(secs => $2)), make_interval(secs => $3))
         OR now() - probed_at > make_interval(secs => $4) AND EXISTS (SELECT ${due} AND refused_at IS NULL AND due_at > probed_at))`,
      [channel.name, PROBE_SECONDS.least, PROBE_SECONDS.most, NEW_MAIL_PROBE_SECONDS],
    );
    return (await this.database.manager.findOneBy(ChannelState, { name: channel.name }))?.probeId ?? null;
  }

  /** A worker that has just started may have been given corrected settings, so paused mail is tried at once. */
  async probeNow(): Promise<void> {
    await this.database.query('DELETE FROM mail_channels WHERE name <> ALL($1)', [
      this.all.map(({ name }) => name),
    ]);
    await this.database.query(`UPDATE mail_channels SET probed_at = 'epoch' WHERE paused_at IS NOT NULL`);
    await this.database.query(
      `UPDATE outbox SET due_at = now() WHERE state = 'waiting' AND hold = 'settings'`,
    );
  }
}
