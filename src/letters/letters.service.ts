import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import { lockRow } from '../database/lock-row.js';
import { MailLog } from '../mail/mail-log.service.js';
import { Mailings } from '../mail/mailings.service.js';
import type { OutboxMail } from '../mail/outbox-mail.entity.js';
import { Outbox } from '../mail/outbox.service.js';
import { Line } from '../subscribers/waitlist/line.service.js';
import { letterMail } from './letter-mail.js';
import { Letter } from './letter.entity.js';

export type Draft = Pick<Letter, 'subject' | 'body' | 'audience' | 'places'>;

@Injectable()
export class Letters {
  constructor(
    private readonly database: DataSource,
    private readonly line: Line,
    private readonly mailings: Mailings,
    private readonly mailLog: MailLog,
    private readonly outbox: Outbox,
  ) {}

  find(id: string): Promise<Letter | null> {
    return this.database.manager.findOneBy(Letter, { id });
  }

  /** Newest first. */
  all(): SelectQueryBuilder<Letter> {
    return this.database.createQueryBuilder(Letter, 'row').orderBy('row.createdAt', 'DESC');
  }

  /** The caller picks the id, so a double click makes one draft. Gives false once the letter is sent. */
  async save(
    transaction: EntityManager,
    id: string,
    { subject, body, audience, places }: Draft,
  ): Promise<boolean> {
    const saved = await transaction.query<unknown[]>(
      `INSERT INTO letters (id, subject, body, audience, places) VALUES ($1, $2, $3, $4, $5)
       ON CONFLICT (id) DO UPDATE SET subject = $2, body = $3, audience = $4, places = $5
         WHERE letters.state = 'draft'
       RETURNING id`,
      [id, subject, body, audience, places],
    );
    return saved.length > 0;
  }

  async discard(transaction: EntityManager, id: string): Promise<boolean> {
    const { affected } = await transaction.delete(Letter, { id, state: 'draft' });
    return affected === 1;
  }

  /** How many would get it if it were sent now. */
  audienceSize({ audience, places }: Letter): Promise<number> {
    return audience === 'news' ? this.line.countWantingNews() : this.line.countNext(places);
  }

  /** Gives false when the very same copy was sent a moment ago. */
  sendTest(
    transaction: EntityManager,
    letter: Letter,
    { email: to, personId }: { email: string; personId: string },
  ): Promise<boolean> {
    const props = { ...letterMail(letter).props, invitation: letter.audience === 'invitation' };
    return this.outbox.addOnce(transaction, { kind: 'letter-test', to, personId, props });
  }

  /** Every mail is written in one transaction, so a second click or a crash finds all of them or none. */
  async send(transaction: EntityManager, id: string): Promise<Letter | null> {
    const letter = await lockRow(transaction, Letter, { id, state: 'draft' });
    if (!letter) return null;
    const readers =
      letter.audience === 'news' ? this.line.wantingNews() : this.line.inviteNext(letter.places);
    const recipients = await this.mailings.add(transaction, { id, ...letterMail(letter) }, readers);
    await transaction.update(Letter, id, { state: 'sent', recipients });
    return letter;
  }

  /** Cancels what has not left yet. Invited people go back in line, even if their mail is leaving at this moment. */
  async stop(transaction: EntityManager, id: string): Promise<Letter | null> {
    const letter = await lockRow(transaction, Letter, { id, state: 'sent' });
    if (!letter) return null;
    await transaction.update(Letter, id, { state: 'stopped' });
    // Entries before their mail, the order in which leaving locks them, or the two could deadlock.
    if (letter.audience === 'invitation')
      await this.line.putBack(transaction, await this.mailings.unsentAbout(transaction, id));
    await this.mailings.stop(transaction, id);
    return letter;
  }

  /** Cancels any mail. If it was an invitation, its person gets their turn back. */
  async cancelMail(transaction: EntityManager, mailId: string): Promise<OutboxMail | null> {
    const mail = await this.mailLog.cancel(transaction, mailId);
    if (mail?.kind === 'letter-invitation' && mail.aboutId)
      await this.line.putBack(transaction, [mail.aboutId]);
    return mail;
  }
}
