import { Get } from '@nestjs/common';
import { NotFound } from '../../club/errors.js';
import type { Offer } from '../../club/offer.js';
import {
  changedFields,
  isLegal,
  NAME_SLUG,
  parts,
  passagePath,
  type Part,
  type Passage,
  type PassageKey,
} from '../../club/passages.js';
import type { Picture } from '../../club/picture.js';
import { quotesOf, withQuotes, type Quotes } from '../../club/quotes.js';
import { truncate } from '../../club/text.js';
import { Settings } from '../../config/settings.js';
import { CurrentOffer } from '../../offer/current-offer.service.js';
import { brandQuery } from '../../offer/words/brand-files.service.js';
import { SUMMARY_SLUG } from '../../offer/words/originals.js';
import { blankTexts, passageAt, passagesOf } from '../../offer/words/passages.js';
import { shownPicture } from '../../offer/words/site-pictures.service.js';
import { WordedPages } from '../../site/worded-pages.js';
import { page, type Answer } from '../../web/answers.js';
import { DeskController } from '../desk.js';
import { PartInPath, PassageInPath } from './parameters.js';
import { seenOf } from './passage-actions.js';

/** More than the two lines that a row shows, so that the browser ends it with an ellipsis. */
const EXCERPT_LENGTH = 400;

const pictureOf = (offer: Offer, { part, slug }: Passage): Picture | undefined =>
  parts[part].picture && shownPicture(offer, part === 'club' ? 'logo' : slug);

@DeskController('admin/site')
export class DeskSiteController {
  constructor(
    private readonly offer: CurrentOffer,
    private readonly settings: Settings,
    private readonly pages: WordedPages,
  ) {}

  @Get()
  club(): Promise<Answer> {
    return this.passage({ part: 'club', slug: NAME_SLUG });
  }

  @Get(':part')
  async list(@PartInPath() part: Part): Promise<Answer> {
    if (part === 'club') return this.club();
    const { offer, quotes } = await this.latest();
    const rows = passagesOf(offer, part).map((passage) => {
      const { slug, title, texts, isListed, isHidden, waitsFor, original } = passage;
      const excerpt = withQuotes(
        Object.values(texts)
          .slice(isListed ? 1 : 0)
          .filter(Boolean)
          .join(' · '),
        quotes,
      );
      return {
        slug,
        title: withQuotes(title, quotes),
        excerpt: truncate(excerpt, EXCERPT_LENGTH),
        picture: pictureOf(offer, passage),
        isListed,
        isHidden,
        waitsFor,
        isAdded: !original,
        isChanged: passage.picture !== null || changedFields(passage).length > 0,
      };
    });
    const isUndated = isLegal(part) && !this.pages.isDated(part, offer);
    const datingPath = isUndated ? `${passagePath({ part, slug: SUMMARY_SLUG })}/dating` : undefined;
    return page('admin/site/passages', { part, rows, datingPath });
  }

  @Get(':part/new')
  async blank(@PartInPath() part: Part): Promise<Answer> {
    if (!parts[part].list) throw new NotFound();
    const { quotes } = await this.latest();
    return page('admin/site/passage-new', { part, texts: blankTexts(part), quotes });
  }

  @Get(':part/:slug')
  async passage(@PassageInPath() key: PassageKey): Promise<Answer> {
    const { offer, quotes } = await this.latest();
    const passage = passageAt(offer, key);
    return page('admin/site/passage', {
      passage: { ...passage, title: withQuotes(passage.title, quotes) },
      seen: seenOf(passage),
      picture: pictureOf(offer, passage),
      linkPreview: `/link-preview.png${brandQuery(offer)}`,
      quotes,
    });
  }

  /** Another process may have saved a change a moment ago. */
  private async latest(): Promise<{ offer: Offer; quotes: Quotes }> {
    await this.offer.refresh();
    return { offer: this.offer.now, quotes: quotesOf(this.offer.now, this.settings.supportEmail) };
  }
}
