import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Outbox } from '../mail/outbox.service.js';
import { People } from '../people/people.service.js';

@Injectable()
export class LogoEmails {
  constructor(
    private readonly database: DataSource,
    private readonly people: People,
    private readonly outbox: Outbox,
  ) {}

  async send(to: string): Promise<void> {
    await this.database.transaction(async (transaction) => {
      const { id: personId } = await this.people.findOrAdd(transaction, to);
      await this.outbox.addOnce(transaction, { kind: 'logo', to, personId, props: {} });
    });
  }
}
