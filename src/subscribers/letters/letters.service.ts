import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { withLocked } from '../../database/with-locked.js';
import { Mailings, type Recipients } from '../../mail/mailings.service.js';
import { UNSENT } from '../../mail/outbox-mail.entity.js';
import { Outbox } from '../../mail/outbox.service.js';
import { WANTS_NEWS } from '../waitlist/waitlist-entry.entity.js';
import { letterMail } from './letter-mail.js';
import { Letter } from './letter.entity.js';

export type Draft = Pick<Letter, 'subject' | 'body' | 'audience' | 'places'>;

const NEXT_IN_LINE = `FROM subscribers WHERE kind = 'waitlist' AND status = 'confirmed' ORDER BY place LIMIT $1`;
const CONSENTING = `FROM subscribers WHERE kind = 'waitlist' AND ${WANTS_NEWS}`;
const BACK_IN_LINE = `UPDATE subscribers SET status = 'confirmed', invited_at = NULL WHERE id IN`;

@Injectable()
export class Letters {
  constructor(
    private readonly database: DataSource,
    private readonly mailings: Mailings,
    private readonly outbox: Outbox,
  ) {}

  find(id: string): Promise<Letter | null> {
    return this.database.manager.findOneBy(Letter, { id });
  }

  /** The caller picks the id, so a double click makes one draft. Gives false once the letter is sent. */
  async save(id: string, { subject, body, audience, places }: Draft): Promise<boolean> {
    const saved = await this.database.query<unknown[]>(
      `INSERT INTO letters (id, subject, body, audience, places) VALUES ($1, $2, $3, $4, $5)
       ON CONFLICT (id) DO UPDATE SET subject = $2, body = $3, audience = $4, places = $5
         WHERE letters.state = 'draft'
       RETURNING id`,
      [id, subject, body, audience, places],
    );
    return saved.length > 0;
  }

  async discard(id: string): Promise<boolean> {
    const { affected } = await this.database.manager.delete(Letter, { id, state: 'draft' });
    return affected === 1;
  }

  /** How many would get it if it were sent now. */
  async audienceSize({ audience, places }: Letter): Promise<number> {
    const [{ count }] = await (audience === 'news'
      ? this.database.query<[{ count: number }]>(`SELECT count(*)::int ${CONSENTING}`)
      : this.database.query<[{ count: number }]>(
          `SELECT count(*)::int FROM (SELECT ${NEXT_IN_LINE}) AS next`,
          [places],
        ));
    return count;
  }

  async sendTest(letter: Letter, to: string): Promise<void> {
    const props = { ...letterMail(letter).props, invitation: letter.audience === 'invitation' };
    await this.database.transaction((transaction) =>
      this.outbox.addOnce(transaction, { kind: 'letter-test', to, props }),
    );
  }

  /** Every mail is written in one transaction, so a second click or a crash finds all of them or none. */
  send(id: string): Promise<boolean> {
    return withLocked(this.database, Letter, { id, state: 'draft' }, async (transaction, letter) => {
      const recipients = await this.mailings.add(
        transaction,
        { id, ...letterMail(letter) },
        recipientsOf(letter),
      );
      await transaction.update(Letter, id, { state: 'sent', recipients });
    });
  }

  /** Cancels what has not left yet. Invited people go back in line, even if their mail is leaving at this moment. */
  stop(id: string): Promise<boolean> {
    return withLocked(this.database, Letter, { id, state: 'sent' }, async (transaction) => {
      await transaction.update(Letter, id, { state: 'stopped' });
      // People before their mail, the order in which leaving locks them, or the two could deadlock.
      await transaction.query(
        `${BACK_IN_LINE} (SELECT about_id FROM outbox WHERE mailing_id = $1 AND kind = 'letter-invitation' AND state = ANY($2))`,
        [id, UNSENT],
      );
      await this.mailings.stop(transaction, id);
    });
  }

  /** For a mail that an operator has just cancelled. If it was an invitation, its person gets their turn back. */
  async undoInvitation(mailId: string): Promise<void> {
    await this.database.query(
      `${BACK_IN_LINE} (SELECT about_id FROM outbox WHERE id = $1 AND kind = 'letter-invitation')`,
      [mailId],
    );
  }
}

/** The rows are locked, so that someone who unsubscribes or leaves at this moment is not missed by both sides. */
function recipientsOf({ audience, places }: Letter): Recipients {
  if (audience === 'news') return { sql: `SELECT id, email ${CONSENTING} FOR SHARE`, parameters: [] };
  return {
    sql: `UPDATE subscribers SET status = 'invited', invited_at = now()
          WHERE id IN (SELECT id ${NEXT_IN_LINE} FOR UPDATE) RETURNING id, email`,
    parameters: [places],
  };
}
