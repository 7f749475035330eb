import { Controller, Get } from '@nestjs/common';
import { CurrentOffer } from '../offer/current-offer.service.js';
import { byName } from '../partners/partners.service.js';
import { PublishedPartners } from '../partners/published-partners.service.js';
import { Public } from '../web/access.guard.js';
import { sharedPage, type Answer } from '../web/answers.js';
import { WordedPages } from './worded-pages.js';

@Public()
@Controller()
export class PagesController {
  constructor(
    private readonly pages: WordedPages,
    private readonly published: PublishedPartners,
    private readonly offer: CurrentOffer,
  ) {}

  @Get()
  home(): Answer {
    return this.pages.home(this.offer.now, { publicView: false });
  }

  @Get('share')
  share(): Answer {
    return this.pages.home(this.offer.now, { publicView: true });
  }

  @Get('partners')
  partners(): Answer {
    return sharedPage('site/partners', { partners: this.published.list.toSorted(byName) });
  }

  @Get('faq')
  faq(): Answer {
    return this.pages.showing('faq', this.offer.now);
  }

  @Get('privacy-policy')
  privacyPolicy(): Answer {
    return this.pages.showing('privacy-policy', this.offer.now);
  }

  @Get('terms-of-service')
  termsOfService(): Answer {
    return this.pages.showing('terms-of-service', this.offer.now);
  }
}
