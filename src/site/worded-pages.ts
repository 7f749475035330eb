import { Injectable } from '@nestjs/common';
import { cardLooks, sampleCard } from '../club/cards.js';
import { faqPicture } from '../club/faq.js';
import { gallery } from '../club/gallery.js';
import type { Offer } from '../club/offer.js';
import { isLegal, type LegalPart, type Part } from '../club/passages.js';
import { Clock } from '../config/clock.js';
import { Settings } from '../config/settings.js';
import { legalTexts } from '../offer/words/originals.js';
import { shownPicture } from '../offer/words/site-pictures.service.js';
import { siteWordsOf, type SiteWords } from '../offer/words/site-words.js';
import { PublishedPartners } from '../partners/published-partners.service.js';
import { builtPicture } from '../pictures/built-pictures.js';
import { sharedPage, type Page } from '../web/answers.js';
import { partnerGallery } from './partner-gallery.js';

/** The pages whose words the owner edits, for the present offer or for one that the desk previews. */
@Injectable()
export class WordedPages {
  private readonly words = new WeakMap<Offer, SiteWords>();

  constructor(
    private readonly settings: Settings,
    private readonly published: PublishedPartners,
    private readonly clock: Clock,
  ) {}

  /** The page that shows a part. */
  showing(part: Part, offer: Offer): Page {
    if (part === 'faq') {
      return sharedPage('site/faq', {
        questions: this.wordsOf(offer).faq,
        picture: shownPicture(offer, faqPicture),
      });
    }
    if (isLegal(part)) {
      return sharedPage(`site/${part}`, {
        text: this.wordsOf(offer)[part],
        updatedOn: this.updatedOn(part, offer),
        postalAddress: this.settings.postalAddress,
      });
    }
    return this.home(offer, { publicView: false });
  }

  home(offer: Offer, { publicView }: { publicView: boolean }): Page {
    const { list } = this.published;
    const { home, slides } = this.wordsOf(offer);
    return sharedPage('site/home', {
      publicView,
      words: home,
      cardPicture: builtPicture(cardLooks[sampleCard.category].picture),
      slides: slides.map((slide) => ({ ...slide, picture: shownPicture(offer, slide.picture) })),
      gallery: {
        items:
          list.length > 0
            ? partnerGallery(list)
            : gallery.map((item) => ({ ...item, picture: builtPicture(item.picture) })),
        partnerCount: list.length,
      },
    });
  }

  private wordsOf(offer: Offer): SiteWords {
    const words = this.words.get(offer) ?? siteWordsOf(offer, this.settings.supportEmail);
    this.words.set(offer, words);
    return words;
  }

  /** Whether a legal page has a date of its own, from the settings or the desk. Until then it shows today's. */
  isDated(part: LegalPart, { edits }: Offer): boolean {
    return (
      this.settings.legalUpdatedOn !== undefined || edits.some((edit) => edit.part === part && edit.changedOn)
    );
  }

  /** Any change at the desk moves a page's date. So does a new price, a section's switch, or any other new wording. */
  private updatedOn(part: LegalPart, offer: Offer): string {
    if (!this.isDated(part, offer)) return this.clock.today().date;
    const { edits, repricedOn, rewordedOn, switchDays } = offer;
    const days = edits.filter((edit) => edit.part === part).map(({ changedOn }) => changedOn);
    days.push(rewordedOn[part]);
    if (part === 'terms-of-service') days.push(repricedOn);
    for (const name of legalTexts[part].sections.flatMap(({ needs, keptBy }) => [needs, keptBy]))
      if (name) days.push(switchDays[name] ?? null);
    return days.reduce<string>(
      (latest, day) => (day && day > latest ? day : latest),
      this.settings.legalUpdatedOn ?? '',
    );
  }
}
