import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Outbox } from '../mail/outbox.service.js';

@Injectable()
export class LogoEmails {
  constructor(
    private readonly database: DataSource,
    private readonly outbox: Outbox,
  ) {}

  async send(to: string): Promise<void> {
    await this.database.transaction((transaction) =>
      this.outbox.addOnce(transaction, { kind: 'logo', to, props: {} }),
    );
  }
}
