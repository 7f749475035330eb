import { Controller, Get, Header } from '@nestjs/common';
import { Settings } from '../config/settings.js';
import { CurrentOffer } from '../offer/current-offer.service.js';
import { Public } from '../web/access.guard.js';

/** The pages that have a canonical address. */
const LISTED = ['/', '/partners', '/faq', '/privacy-policy', '/terms-of-service'];

@Public()
@Controller()
export class CrawlersController {
  constructor(
    private readonly settings: Settings,
    private readonly offer: CurrentOffer,
  ) {}

  /** It closes nothing, since a crawler must fetch a private page to learn that it is `noindex`. */
  @Get('robots.txt')
  @Header('Content-Type', 'text/plain; charset=utf-8')
  robots(): string {
    return `User-agent: *\nAllow: /\n\nSitemap: ${this.settings.publicUrl}/sitemap.xml\n`;
  }

  @Get('sitemap.xml')
  @Header('Content-Type', 'application/xml; charset=utf-8')
  sitemap(): string {
    const paths = this.offer.now.switches.gifts ? [...LISTED, '/gift'] : LISTED;
    return [
      '<?xml version="1.0" encoding="UTF-8"?>',
      '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
      ...paths.map((path) => `  <url><loc>${this.settings.publicUrl}${path}</loc></url>`),
      '</urlset>\n',
    ].join('\n');
  }
}
