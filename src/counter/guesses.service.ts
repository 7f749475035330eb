import { Injectable } from '@nestjs/common';
import { DataSource, IsNull, LessThan, Or } from 'typeorm';
import { WRONG_CODES } from '../club/counter.js';
import { Settings } from '../config/settings.js';
import { Counters, type Limit } from '../database/counters.service.js';
import { CounterPhone } from './phones/counter-phone.entity.js';
import { Phones, type Phone } from './phones/phones.service.js';

/** Limits the wrong codes that a phone may type. The wait is kept with the phone, so a right code costs no query. */
@Injectable()
export class Guesses {
  private readonly limit: Limit;

  constructor(
    private readonly database: DataSource,
    private readonly phones: Phones,
    private readonly settings: Settings,
    counters: Counters,
  ) {
    this.limit = counters.limit('wrong-codes', {
      uses: WRONG_CODES.count - 1,
      seconds: WRONG_CODES.minutes * 60,
    });
  }

  async countWrong(phone: Phone): Promise<void> {
    if (!this.settings.rateLimits || (await this.limit.use(phone.id)) === 0) return;
    await this.database.transaction(async (transaction) => {
      const { affected } = await transaction.update(
        CounterPhone,
        { id: phone.id, noTypingUntil: Or(IsNull(), LessThan(new Date())) },
        { noTypingUntil: new Date(Date.now() + WRONG_CODES.minutes * 60_000) },
      );
      if (affected) await this.phones.record(transaction, phone, { key: 'counter.guessed' });
    });
  }
}
