import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import type { LetterKind, LetterProps } from '../../views/emails/letters/letter.email.js';
import { Activity } from '../activity/activity.service.js';
import { Conflict, Invalid, NotFound } from '../club/errors.js';
import { findPlan } from '../club/plans.js';
import { Clock } from '../config/clock.js';
import { Settings } from '../config/settings.js';
import { lockRow } from '../database/lock-row.js';
import { notSentAgain } from '../mail/not-sent-again.js';
import { Outbox } from '../mail/outbox.service.js';
import { CurrentOffer } from '../offer/current-offer.service.js';
import { fingerprint, refuseIfChanged } from '../web/forms/seen.js';
import { audiences } from './audiences.js';
import { draftOf, Letter, type LetterDraft } from './letter.entity.js';
import { letterHtml } from './markdown.js';

const PAST = 'That time has passed in Portland. Please choose a later one';

export const letterFingerprint = (draft: LetterDraft): string => fingerprint(draftOf(draft));

export const whyClosed = ({ state }: Letter): Conflict =>
  state === 'scheduled'
    ? new Conflict('This letter is scheduled', 'Cancel its schedule first, and then you can change it.')
    : new Conflict(
        'This letter has been sent',
        'It can’t be changed now, but you can copy it into a new draft.',
      );

/** Letters before they are sent. `LetterRuns` sends them. */
@Injectable()
export class Letters {
  constructor(
    private readonly database: DataSource,
    private readonly outbox: Outbox,
    private readonly settings: Settings,
    private readonly activity: Activity,
    private readonly clock: Clock,
    private readonly offer: CurrentOffer,
  ) {}

  find(id: string): Promise<Letter | null> {
    return this.database.manager.findOneBy(Letter, { id });
  }

  /** Newest first. */
  all(): SelectQueryBuilder<Letter> {
    return this.database.createQueryBuilder(Letter, 'row').orderBy('row.createdAt', 'DESC');
  }

  mailOf({ audience, subject, body }: LetterDraft): { kind: LetterKind; props: LetterProps } {
    return {
      kind: audiences[audience].kind,
      props: { subject, html: letterHtml(body, this.settings.publicUrl) },
    };
  }

  /** The caller picks the id, so a double click makes one draft. */
  async save(transaction: EntityManager, id: string, given: LetterDraft, seen: string): Promise<LetterDraft> {
    const needsPlan = audiences[given.audience].asks === 'plan';
    if (needsPlan && !findPlan(this.offer.now, given.plan))
      throw new Invalid({ plan: 'Please choose a plan' });
    const draft = { ...draftOf(given), plan: needsPlan ? given.plan : null };
    await transaction
      .createQueryBuilder()
      .insert()
      .into(Letter)
      .values({ id, ...draft })
      .orIgnore()
      .execute();
    const stored = await lockRow(transaction, Letter, { id });
    if (!stored) throw new NotFound();
    if (stored.state !== 'draft') throw whyClosed(stored);
    if (letterFingerprint(stored) === letterFingerprint(draft)) return draft;
    refuseIfChanged(seen, letterFingerprint(stored), {
      text: 'This draft was saved from somewhere else while you were writing, so yours is not saved yet. Copy in what should stay, and save again.',
      saved: { 'The saved subject': stored.subject, 'The saved letter': stored.body },
      canOverwrite: true,
    });
    await transaction.update(Letter, id, draft);
    return draft;
  }

  /** Locks a draft that is about to be sent, unless it has been edited since the operator saw it. */
  async lockAsSeen(transaction: EntityManager, id: string, seen: string): Promise<Letter | null> {
    const letter = await lockRow(transaction, Letter, { id, state: 'draft' });
    const text = 'The draft was edited, so nothing was sent. Reload, and look at it again.';
    if (letter) refuseIfChanged(seen, letterFingerprint(letter), { text });
    return letter;
  }

  async discard(transaction: EntityManager, id: string): Promise<boolean> {
    const { affected } = await transaction.delete(Letter, { id, state: 'draft' });
    if (affected) await this.activity.forgetSubject(transaction, id);
    return affected === 1;
  }

  /** The draft can then not be edited. */
  async schedule(transaction: EntityManager, id: string, sendAt: Date, seen: string): Promise<Letter | null> {
    if (sendAt <= this.clock.now()) throw new Invalid({ sendAt: PAST }, 'Not scheduled');
    const letter = await this.lockAsSeen(transaction, id, seen);
    if (letter) await transaction.update(Letter, id, { state: 'scheduled', sendAt });
    return letter;
  }

  /** Makes it a draft again. Gives null once it has started. */
  async unschedule(transaction: EntityManager, id: string): Promise<Letter | null> {
    const letter = await lockRow(transaction, Letter, { id, state: 'scheduled' });
    if (letter) await transaction.update(Letter, id, { state: 'draft', sendAt: null });
    return letter;
  }

  async sendTest(
    transaction: EntityManager,
    letter: Letter,
    { email: to, personId }: { email: string; personId: string },
  ): Promise<boolean> {
    const props = { ...this.mailOf(letter).props, invitation: letter.audience === 'invitation' };
    return (
      (await this.outbox.addOnce(transaction, { kind: 'letter-test', to, personId, props })) || notSentAgain()
    );
  }
}
