import { Module } from '@nestjs/common';
import { MailModule } from '../mail/mail.module.js';
import { PartnersModule } from '../partners/partners.module.js';
import { PeopleModule } from '../people/people.module.js';
import { WebModule } from '../web/web.module.js';
import { CrawlersController } from './crawlers.controller.js';
import { LogoEmailController } from './logo-email.controller.js';
import { LogoEmails } from './logo-email.service.js';
import { MailWebhooksController } from './mail-webhooks.controller.js';
import { PagesController } from './pages.controller.js';
import { WordedPages } from './worded-pages.js';

@Module({
  imports: [MailModule, PartnersModule, PeopleModule, WebModule],
  controllers: [PagesController, LogoEmailController, CrawlersController, MailWebhooksController],
  providers: [LogoEmails, WordedPages],
  exports: [WordedPages],
})
export class SiteModule {}
