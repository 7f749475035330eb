import { Controller, Get } from '@nestjs/common';
import type { LegalProps } from '../../views/components/legal-page.js';
import { cardLooks, sampleCard } from '../club/cards.js';
import { faq, faqPicture } from '../club/faq.js';
import { gallery } from '../club/gallery.js';
import type { Pictured } from '../club/picture.js';
import { slides } from '../club/slides.js';
import { Clock } from '../config/clock.js';
import { Settings } from '../config/settings.js';
import { CurrentOffer } from '../offer/current-offer.service.js';
import { byName } from '../partners/partners.service.js';
import { PublishedPartners } from '../partners/published-partners.service.js';
import { Public } from '../web/access.guard.js';
import { sharedPage, type Answer } from '../web/answers.js';
import { Bundle } from '../web/pages/bundle.service.js';
import { partnerGallery } from './partner-gallery.js';

@Public()
@Controller()
export class PagesController {
  constructor(
    private readonly settings: Settings,
    private readonly bundle: Bundle,
    private readonly published: PublishedPartners,
    private readonly clock: Clock,
    private readonly offer: CurrentOffer,
  ) {}

  @Get()
  home(): Answer {
    return this.homePage({ publicView: false });
  }

  @Get('share')
  share(): Answer {
    return this.homePage({ publicView: true });
  }

  @Get('partners')
  partners(): Answer {
    return sharedPage('site/partners', { partners: this.published.list.toSorted(byName) });
  }

  @Get('faq')
  faq(): Answer {
    return sharedPage('site/faq', {
      questions: faq(this.offer.now.plans, this.settings.supportEmail),
      picture: this.bundle.picture(faqPicture),
    });
  }

  @Get('privacy-policy')
  privacyPolicy(): Answer {
    return sharedPage('site/privacy-policy', this.legalProps());
  }

  @Get('terms-of-service')
  termsOfService(): Answer {
    return sharedPage('site/terms-of-service', this.legalProps());
  }

  private homePage({ publicView }: { publicView: boolean }): Answer {
    const { list } = this.published;
    return sharedPage('site/home', {
      publicView,
      cardPicture: this.bundle.picture(cardLooks[sampleCard.category].picture),
      slides: this.pictured(slides),
      gallery: {
        items: list.length > 0 ? partnerGallery(list) : this.pictured(gallery),
        partnerCount: list.length,
      },
    });
  }

  private pictured<Content extends { picture: string }>(contents: readonly Content[]): Pictured<Content>[] {
    return contents.map((content) => ({ ...content, picture: this.bundle.picture(content.picture) }));
  }

  private legalProps(): LegalProps {
    const { legalUpdatedOn, postalAddress } = this.settings;
    return { updatedOn: legalUpdatedOn ?? this.clock.today().date, postalAddress };
  }
}
