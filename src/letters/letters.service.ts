import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import type { LetterKind, LetterProps } from '../../views/emails/letters/letter.email.js';
import { Settings } from '../config/settings.js';
import { lockRow } from '../database/lock-row.js';
import { Outbox } from '../mail/outbox.service.js';
import { audiences } from './audiences.js';
import { draftOf, Letter, type Draft } from './letter.entity.js';
import { letterHtml } from './markdown.js';

/** Letters before they are sent. `Dispatch` sends them. */
@Injectable()
export class Letters {
  constructor(
    private readonly database: DataSource,
    private readonly outbox: Outbox,
    private readonly settings: Settings,
  ) {}

  find(id: string): Promise<Letter | null> {
    return this.database.manager.findOneBy(Letter, { id });
  }

  lockDraft(transaction: EntityManager, id: string): Promise<Letter | null> {
    return lockRow(transaction, Letter, { id, state: 'draft' });
  }

  /** Newest first. */
  all(): SelectQueryBuilder<Letter> {
    return this.database.createQueryBuilder(Letter, 'row').orderBy('row.createdAt', 'DESC');
  }

  mailOf({ audience, subject, body }: Draft): { kind: LetterKind; props: LetterProps } {
    return {
      kind: audiences[audience].kind,
      props: { subject, html: letterHtml(body, this.settings.publicUrl) },
    };
  }

  /** The caller picks the id, so a double click makes one draft. Gives the letter, locked, as it was before. */
  async findOrAdd(transaction: EntityManager, id: string, draft: Draft): Promise<Letter | null> {
    const fresh = { id, ...draftOf(draft) };
    await transaction.createQueryBuilder().insert().into(Letter).values(fresh).orIgnore().execute();
    return lockRow(transaction, Letter, { id });
  }

  /** For a locked draft. */
  async rewrite(transaction: EntityManager, { id }: Letter, draft: Draft): Promise<void> {
    await transaction.update(Letter, id, draftOf(draft));
  }

  async discard(transaction: EntityManager, id: string): Promise<boolean> {
    const { affected } = await transaction.delete(Letter, { id, state: 'draft' });
    return affected === 1;
  }

  /** For a locked draft, which can then not be edited. */
  async schedule(transaction: EntityManager, { id }: Letter, sendAt: Date): Promise<void> {
    await transaction.update(Letter, id, { state: 'scheduled', sendAt });
  }

  /** Makes it a draft again. Gives null once it has started. */
  async unschedule(transaction: EntityManager, id: string): Promise<Letter | null> {
    const letter = await lockRow(transaction, Letter, { id, state: 'scheduled' });
    if (letter) await transaction.update(Letter, id, { state: 'draft', sendAt: null });
    return letter;
  }

  /** Gives false when the very same copy was sent a moment ago. */
  sendTest(
    transaction: EntityManager,
    letter: Letter,
    { email: to, personId }: { email: string; personId: string },
  ): Promise<boolean> {
    const props = { ...this.mailOf(letter).props, invitation: letter.audience === 'invitation' };
    return this.outbox.addOnce(transaction, { kind: 'letter-test', to, personId, props });
  }
}
