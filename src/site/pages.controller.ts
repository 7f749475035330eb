import { Controller, Get } from '@nestjs/common';
import { Public } from '../web/access.guard.js';
import { sharedPage, type Page } from '../web/answers.js';

@Public()
@Controller()
export class PagesController {
  @Get()
  home(): Page {
    return sharedPage('site/home', {});
  }
}
