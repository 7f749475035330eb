import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { NoticeKind } from '../../views/emails/account/notices.email.js';
import { Outbox } from '../mail/outbox.service.js';
import { addressedTo } from './account-records.js';
import type { Account } from './account.entity.js';

/** Tells a member of a change to their account, so that one they didn't make never goes unseen. */
@Injectable()
export class Notices {
  constructor(private readonly outbox: Outbox) {}

  send(transaction: EntityManager, account: Account, kind: NoticeKind): Promise<void> {
    return this.outbox.add(transaction, { kind, ...addressedTo(account), props: {} });
  }
}
