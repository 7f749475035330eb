import { Injectable } from '@nestjs/common';
import { DataSource, LessThan, MoreThan, type EntityManager } from 'typeorm';
import { daysAgo, Pruning } from '../../database/pruning.service.js';
import { storableText } from '../outcome.js';
import { textAt } from './report.js';
import { subscriptionLink } from './ses.js';
import { SnsConfirmation } from './sns-confirmation.entity.js';

const LINK_LASTS_DAYS = 2;

@Injectable()
export class SnsConfirmations {
  constructor(
    private readonly database: DataSource,
    pruning: Pruning,
  ) {
    pruning.add('SNS confirmations', () =>
      database.manager.delete(SnsConfirmation, { receivedAt: LessThan(daysAgo(LINK_LASTS_DAYS)) }),
    );
  }

  /** Keeps a subscription's link, until a notification from its topic shows that it was opened. */
  async note(body: unknown): Promise<void> {
    const { manager } = this.database;
    const [topic, link] = [storableText(textAt(body, 'TopicArn')).slice(0, 400), subscriptionLink(body)];
    if (link) await manager.upsert(SnsConfirmation, { topic, link, receivedAt: new Date() }, ['topic']);
    else if (textAt(body, 'Type') === 'Notification') await manager.delete(SnsConfirmation, { topic });
  }

  pending(): Promise<SnsConfirmation[]> {
    return this.database.manager.findBy(SnsConfirmation, { receivedAt: MoreThan(daysAgo(LINK_LASTS_DAYS)) });
  }

  async dismiss(transaction: EntityManager): Promise<number> {
    const { affected } = await transaction.deleteAll(SnsConfirmation);
    return affected ?? 0;
  }
}
