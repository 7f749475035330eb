import { Body, Post } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Offer } from '../../club/offer.js';
import { partPath, passagePath, type Passage, type PassageKey } from '../../club/passages.js';
import { Edits } from '../../offer/words/edits.service.js';
import { passageAt } from '../../offer/words/passages.js';
import type { Answer } from '../../web/answers.js';
import { refuseIfChanged, SeenDto } from '../../web/forms/seen.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { PassageInPath } from './parameters.js';
import { PassageActions, seenOf, type WordsKey } from './passage-actions.js';

/** The buttons of a passage. Those that discard something check that it is what the page showed. */
@DeskController('admin/site/:part/:slug')
export class PassageChangesController {
  constructor(
    private readonly edits: Edits,
    private readonly actions: PassageActions,
  ) {}

  @Post('original')
  restoreTexts(
    @PassageInPath() key: PassageKey,
    @Body() { seen }: SeenDto,
    @AtDesk() desk: Desk,
  ): Promise<Answer> {
    return this.change(
      desk,
      'words.restored',
      { ...key, seen, back: passagePath(key) },
      (transaction, _, passage) => this.edits.restoreTexts(transaction, passage),
    );
  }

  @Post('original-picture')
  restorePicture(
    @PassageInPath() key: PassageKey,
    @Body() { seen }: SeenDto,
    @AtDesk() desk: Desk,
  ): Promise<Answer> {
    return this.change(
      desk,
      'words.picture-restored',
      { ...key, seen, back: passagePath(key) },
      (transaction, _, passage) => this.edits.restorePicture(transaction, passage),
    );
  }

  @Post('dating')
  date(@PassageInPath() key: PassageKey, @AtDesk() desk: Desk): Promise<Answer> {
    return this.change(desk, 'words.dated', key, (transaction, _, passage) =>
      this.edits.date(transaction, passage),
    );
  }

  @Post('earlier')
  moveUp(@PassageInPath() key: PassageKey, @AtDesk() desk: Desk): Promise<Answer> {
    return this.change(desk, 'words.moved', key, (...locked) => this.edits.move(...locked, -1));
  }

  @Post('later')
  moveDown(@PassageInPath() key: PassageKey, @AtDesk() desk: Desk): Promise<Answer> {
    return this.change(desk, 'words.moved', key, (...locked) => this.edits.move(...locked, 1));
  }

  @Post('removal')
  hide(@PassageInPath() key: PassageKey, @AtDesk() desk: Desk): Promise<Answer> {
    return this.change(desk, 'words.hidden', key, (...locked) => this.edits.hide(...locked));
  }

  @Post('return')
  show(@PassageInPath() key: PassageKey, @AtDesk() desk: Desk): Promise<Answer> {
    return this.change(desk, 'words.shown', key, (...locked) => this.edits.show(...locked));
  }

  @Post('deletion')
  delete(@PassageInPath() key: PassageKey, @Body() { seen }: SeenDto, @AtDesk() desk: Desk): Promise<Answer> {
    return this.change(desk, 'words.deleted', { ...key, seen }, (...locked) => this.edits.delete(...locked));
  }

  private change(
    desk: Desk,
    line: WordsKey,
    { seen, back, ...key }: PassageKey & { seen?: string; back?: string },
    verb: (transaction: EntityManager, offer: Offer, passage: Passage) => Promise<boolean>,
  ): Promise<Answer> {
    return this.actions.perform(desk, line, async (transaction, offer) => {
      const passage = passageAt(offer, key);
      refuseIfChanged(seen, seenOf(passage), {
        text: 'Nothing was discarded: this was changed after you opened the page.',
      });
      return (await verb(transaction, offer, passage)) && { passage, back: back ?? partPath(key.part) };
    });
  }
}
