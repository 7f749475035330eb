import type { INestApplicationContext } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Clock } from '../../config/clock.js';
import { Gifts } from '../../gifts/gifts.service.js';
import { Links } from '../../links/links.service.js';
import { Outbox } from '../../mail/outbox.service.js';
import { DEMO_OPERATOR } from './retire.js';

const DEMO_GIFT = 'de300000-0000-4000-8000-000000000001';

/** It is for the operator, and is left for them to accept. */
export async function addGift(app: INestApplicationContext, transaction: EntityManager): Promise<void> {
  await app.get(Gifts).add(transaction, {
    id: DEMO_GIFT,
    months: 3,
    cents: 5700,
    from: 'Demo Member 1',
    to: 'Demo Operator',
    message: 'For all the dinners that you cooked. Start with the ramen!',
    sendOn: app.get(Clock).today().date,
    buyerEmail: 'demo-member-1@example.com',
    recipientEmail: DEMO_OPERATOR,
  });
  await app.get(Outbox).eraseAbout(transaction, [DEMO_GIFT]);
}

/** Lines that give the link of its mail, until it is accepted. */
export async function howToOpenGift(app: INestApplicationContext): Promise<string[]> {
  const gift = await app.get(Gifts).find(DEMO_GIFT);
  if (!gift || gift.acceptedAt || gift.withdrawnAt) return [];
  const link = app.get(Links).url('gift-acceptance', { id: gift.id, version: gift.recipientLinkVersion });
  return ['A member has a present for you:', `  Gift      ${link}\n`];
}
