import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { WRONG_CODES } from '../club/counter.js';
import { Settings } from '../config/settings.js';
import { Phones, type Phone } from './phones/phones.service.js';

/** Limits the wrong codes that a phone may type. */
@Injectable()
export class Guesses {
  constructor(
    private readonly phones: Phones,
    private readonly settings: Settings,
  ) {}

  /**
   * Gives the seconds that the phone must wait, or 0. Its other codes queue until the transaction ends,
   * so each of many that come at once is counted before the next is tried.
   */
  async takeTurn(transaction: EntityManager, { id }: Phone): Promise<number> {
    if (!this.settings.rateLimits) return 0;
    const [phone] = await transaction.query<{ wrongCodes: number; seconds: number }[]>(
      `SELECT wrong_codes AS "wrongCodes", greatest(ceil(extract(epoch FROM wrong_codes_until - now())), 0)::int AS seconds
       FROM counter_phones WHERE id = $1 FOR NO KEY UPDATE`,
      [id],
    );
    return phone && phone.wrongCodes >= WRONG_CODES.count ? phone.seconds : 0;
  }

  /** The first wrong code starts the minutes of counting, and the last those of waiting. */
  async countWrong(transaction: EntityManager, phone: Phone): Promise<void> {
    if (!this.settings.rateLimits) return;
    const [[counted]] = await transaction.query<[{ wrongCodes: number }[], number]>(
      `UPDATE counter_phones SET
         wrong_codes = CASE WHEN wrong_codes_until > now() THEN wrong_codes + 1 ELSE 1 END,
         wrong_codes_until = CASE WHEN wrong_codes_until > now() AND wrong_codes + 1 < $2 THEN wrong_codes_until
           ELSE now() + make_interval(mins => $3) END
       WHERE id = $1 RETURNING wrong_codes AS "wrongCodes"`,
      [phone.id, WRONG_CODES.count, WRONG_CODES.minutes],
    );
    if (counted?.wrongCodes === WRONG_CODES.count)
      await this.phones.record(transaction, phone, { key: 'counter.guessed' });
  }
}
