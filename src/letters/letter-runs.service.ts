import { Injectable } from '@nestjs/common';
import { DataSource, In, LessThanOrEqual, type EntityManager } from 'typeorm';
import { unlessLinkable } from '../../views/emails/typed-text.js';
import { usesName } from '../club/placeholders.js';
import { Clock } from '../config/clock.js';
import { lockRow } from '../database/lock-row.js';
import { Hold } from '../database/restores/hold.service.js';
import { LongWork } from '../jobs/long-work.service.js';
import { Schedules } from '../jobs/schedules.service.js';
import { Mailings } from '../mail/mailings.service.js';
import { WaitlistLine } from '../subscribers/waitlist/line.service.js';
import { audiences } from './audiences.js';
import { Letter } from './letter.entity.js';
import { Letters } from './letters.service.js';
import { Readers } from './readers.service.js';

export const LETTERS_WORK = 'letters';

/** A letter's next batch waits while this many of its mails are unsent, so even a long letter is quick to stop. */
const BACKLOG = 2500;

/** Starting a letter, adding its mails to the outbox batch by batch, and stopping it. */
@Injectable()
export class LetterRuns {
  constructor(
    private readonly database: DataSource,
    private readonly letters: Letters,
    private readonly readers: Readers,
    private readonly mailings: Mailings,
    private readonly line: WaitlistLine,
    private readonly longWork: LongWork,
    private readonly clock: Clock,
    private readonly hold: Hold,
    schedules: Schedules,
  ) {
    longWork.register(LETTERS_WORK, () => this.advanceAll());
    schedules.handle('scheduled-letters', () => this.startScheduled());
  }

  async send(transaction: EntityManager, id: string, seen: string): Promise<Letter | null> {
    const letter = await this.letters.lockAsSeen(transaction, id, seen);
    if (letter) await this.start(transaction, letter);
    return letter;
  }

  /** For a locked letter that has not started. The first batch is added at once, and for most it is the only one. */
  private async start(transaction: EntityManager, letter: Letter): Promise<void> {
    await this.hold.refuse(transaction, 'Sending letters');
    await this.mailings.open(transaction, letter.id, this.letters.mailOf(letter).props);
    await transaction.update(Letter, letter.id, { sendAt: this.clock.now() });
    if (await this.addBatch(transaction, letter)) await this.longWork.request(transaction, LETTERS_WORK);
  }

  /** Cancels what has not left yet. Gives null when nothing was waiting. */
  async stop(transaction: EntityManager, id: string): Promise<Letter | null> {
    const letter = await lockRow(transaction, Letter, { id, state: In(['sending', 'sent']) });
    if (!letter || (letter.state === 'sent' && (await this.mailings.countWaiting(transaction, id)) === 0))
      return null;
    const isUncounted = letter.state === 'sending' && letter.expected === null;
    const expected = isUncounted ? await this.expectedOf(letter, transaction) : letter.expected;
    await transaction.update(Letter, id, { state: 'stopped', expected });
    await this.mailings.stop(transaction, id);
    return letter;
  }

  private async startScheduled(): Promise<void> {
    if (await this.hold.isOn()) return;
    const due = { state: 'scheduled', sendAt: LessThanOrEqual(this.clock.now()) } as const;
    for (const { id } of await this.database.manager.find(Letter, { where: due, order: { sendAt: 'ASC' } })) {
      await this.database.transaction(async (transaction) => {
        const letter = await lockRow(transaction, Letter, { id, ...due });
        if (letter) await this.start(transaction, letter);
      });
    }
  }

  /** Gives whether any letter advanced. When every backlog is full, it asks to be called again in a second. */
  private async advanceAll(): Promise<boolean> {
    if (await this.hold.isOn()) return false;
    const letters = await this.database.manager.findBy(Letter, { state: 'sending' });
    let advanced = false;
    for (const letter of letters) advanced = (await this.advance(letter)) || advanced;
    if (letters.length > 0 && !advanced)
      await this.longWork.request(this.database.manager, LETTERS_WORK, { afterSeconds: 1 });
    return advanced;
  }

  private async advance(unlocked: Letter): Promise<boolean> {
    const { id } = unlocked;
    if (unlocked.expected === null)
      await this.database.manager.update(Letter, id, { expected: await this.expectedOf(unlocked) });
    return this.database.transaction(async (transaction) => {
      const letter = await lockRow(transaction, Letter, { id, state: 'sending' });
      if (!letter || (await this.mailings.countWaiting(transaction, id)) >= BACKLOG) return false;
      await this.addBatch(transaction, letter);
      return true;
    });
  }

  private async expectedOf(letter: Letter, manager?: EntityManager): Promise<number> {
    const { recipients } = await this.readers.count(letter, manager);
    // Those whom the first batch invited have left the line.
    return letter.audience === 'invitation'
      ? Math.min(letter.places, letter.recipients + recipients)
      : recipients;
  }

  /** Gives whether more is left. */
  private async addBatch(transaction: EntityManager, letter: Letter): Promise<boolean> {
    // Letters take turns, so that two invitations never reach for the same people.
    await transaction.query(`SELECT pg_advisory_xact_lock(hashtext('cart-and-table letters'))`);
    const { kind, asks } = audiences[letter.audience];
    const wanted = asks === 'places' ? letter.places - letter.recipients : Infinity;
    const { readers, position } = await this.readers.lockNext(transaction, letter, wanted);

    const greets = usesName(letter.subject + letter.body);
    const recipients = readers.map((reader) => ({
      ...reader,
      props: greets ? { name: unlessLinkable(reader.name) } : {},
    }));
    const added = await this.mailings.add(transaction, letter.id, kind, recipients);
    if (kind === 'letter-invitation')
      await this.line.markInvited(
        transaction,
        readers.map(({ personId }) => personId),
      );

    const more = position !== null && added < wanted;
    await transaction.update(Letter, letter.id, {
      state: more ? 'sending' : 'sent',
      recipients: letter.recipients + added,
      position,
    });
    return more;
  }
}
