import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Conflict } from '../../club/errors.js';
import type { Offer } from '../../club/offer.js';
import { changedFields, parts, type Passage, type PassageKey, type Texts } from '../../club/passages.js';
import { allOff } from '../../club/switches.js';
import { Clock } from '../../config/clock.js';
import type { ResizedPhoto } from '../../pictures/photo-sizes.js';
import { CurrentOffer } from '../current-offer.service.js';
import { SUMMARY_SLUG } from './originals.js';
import { passagesOf, refuseIfFull, shownOf, withEdits } from './passages.js';
import { PictureFile } from './picture-file.entity.js';
import { picturePath, picturePaths, readEdits, sitePicture } from './read-edits.js';
import { StoredEdit } from './stored-edit.entity.js';

/**
 * What an owner does with the site's words. Each verb takes a passage of the offer that `lock` gave, and says
 * whether anything changed. Call `CurrentOffer.refresh` once the transaction has committed.
 */
@Injectable()
export class Edits {
  constructor(
    private readonly offer: CurrentOffer,
    private readonly clock: Clock,
  ) {}

  /** Edits take turns. An untouched passage has no row to lock, so this locks the table, which can still be read. */
  async lock(transaction: EntityManager): Promise<Offer> {
    await transaction.query('LOCK TABLE site_edits IN EXCLUSIVE MODE');
    return withEdits(this.offer.now, await readEdits(transaction));
  }

  async add(transaction: EntityManager, passage: Passage, photo?: ResizedPhoto): Promise<void> {
    await this.write(transaction, passage, { texts: passage.texts, position: passage.position });
    if (photo) await this.setPhoto(transaction, passage, photo);
  }

  /** A field that reads as its original is not stored, and so goes on following `src/club`. */
  async save(
    transaction: EntityManager,
    passage: Passage,
    texts: Texts,
    photo?: ResizedPhoto,
  ): Promise<boolean> {
    const isNewPhoto = photo !== undefined && sitePicture(photo.facts).src !== passage.picture?.src;
    if (!isNewPhoto && isDeepStrictEqual(texts, passage.texts)) return false;
    const changed = changedFields({ texts, original: passage.original });
    await this.write(transaction, passage, {
      texts: Object.fromEntries(Object.entries(texts).filter(([name]) => changed.includes(name))),
    });
    if (isNewPhoto) await this.setPhoto(transaction, passage, photo);
    return true;
  }

  /** Gives a legal page today's date for good, by its summary, as any edit would. */
  async date(transaction: EntityManager, passage: Passage): Promise<boolean> {
    if (passage.slug !== SUMMARY_SLUG || passage.isListed || passage.changedOn) return false;
    await this.write(transaction, passage, {});
    return true;
  }

  async restoreTexts(transaction: EntityManager, passage: Passage): Promise<boolean> {
    return passage.original !== undefined && this.save(transaction, passage, passage.original);
  }

  async restorePicture(transaction: EntityManager, passage: Passage): Promise<boolean> {
    if (!passage.original || !passage.picture) return false;
    await this.setPhoto(transaction, passage, null);
    return true;
  }

  async move(transaction: EntityManager, offer: Offer, passage: Passage, step: -1 | 1): Promise<boolean> {
    const all = passagesOf(offer, passage.part);
    const shown = shownOf(all).map(({ slug }) => slug);
    const neighbor = shown.includes(passage.slug) && shown[shown.indexOf(passage.slug) + step];
    if (!neighbor) return false;
    const swapped = (slug: string): string =>
      slug === neighbor ? passage.slug : slug === passage.slug ? neighbor : slug;
    const rows = all.map(({ part, slug }, position) => ({ part, slug: swapped(slug), position }));
    await transaction.upsert(StoredEdit, rows, ['part', 'slug']);
    return true;
  }

  async hide(transaction: EntityManager, offer: Offer, passage: Passage): Promise<boolean> {
    if (!passage.isListed || passage.isHidden) return false;
    // One that needs a switch does not count, since it leaves when that is turned off.
    const lasting = shownOf(passagesOf({ ...offer, switches: allOff }, passage.part));
    if (lasting.every(({ slug }) => slug === passage.slug)) {
      throw new Conflict(
        'That is the last one',
        `The site needs at least one ${parts[passage.part].list?.noun ?? ''} here.`,
      );
    }
    await this.write(transaction, passage, { isHidden: true });
    return true;
  }

  async show(transaction: EntityManager, offer: Offer, passage: Passage): Promise<boolean> {
    if (!passage.isHidden) return false;
    refuseIfFull(offer, passage.part);
    await this.write(transaction, passage, { isHidden: false });
    return true;
  }

  /** Only for what the owner added, once it is off the site. */
  async delete(transaction: EntityManager, offer: Offer, passage: Passage): Promise<boolean> {
    const { part, slug, original, isHidden, changedOn } = passage;
    if (original || !isHidden) return false;
    await transaction.delete(StoredEdit, { part, slug });
    // A legal page's date is that of its latest row, and must not fall back.
    const summary = passagesOf(offer, part).find((other) => other.slug === SUMMARY_SLUG && !other.isListed);
    if (summary && (summary.changedOn ?? '') < (changedOn ?? ''))
      await this.write(transaction, summary, { changedOn });
    return true;
  }

  private async setPhoto(
    transaction: EntityManager,
    { part, slug }: PassageKey,
    photo: ResizedPhoto | null,
  ): Promise<void> {
    await this.write(transaction, { part, slug }, { photo: photo?.facts ?? null });
    await transaction.delete(PictureFile, { part, slug });
    if (!photo) return;
    const files = photo.files.map(({ file, bytes }) => ({
      part,
      slug,
      bytes,
      path: picturePath(photo.facts.version, file),
    }));
    await transaction.insert(
      PictureFile,
      files.filter(({ path }) => picturePaths(photo.facts).includes(path)),
    );
  }

  private async write(
    transaction: EntityManager,
    { part, slug }: PassageKey,
    change: Partial<StoredEdit>,
  ): Promise<void> {
    await transaction.upsert(StoredEdit, { part, slug, changedOn: this.clock.today().date, ...change }, [
      'part',
      'slug',
    ]);
  }
}
