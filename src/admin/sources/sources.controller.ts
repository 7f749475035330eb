import { Get, Query } from '@nestjs/common';
import { SOURCE_LIMIT } from '../../club/arrival.js';
import { Settings } from '../../config/settings.js';
import { Referrals } from '../../subscribers/referrals/referrals.service.js';
import { Sources } from '../../subscribers/sources/sources.service.js';
import { page, redirect, type Answer } from '../../web/answers.js';
import { Text } from '../../web/forms/fields.js';
import { qrCode } from '../../web/qr-code.js';
import { DeskController } from '../desk.js';

const MOST_SOURCES = 200;
const MOST_REFERRERS = 50;

class FlyerDto {
  @Text('The name', { max: SOURCE_LIMIT, optional: true, keepBrackets: true })
  source!: string;
}

@DeskController('admin/sources')
export class SourcesController {
  constructor(
    private readonly sources: Sources,
    private readonly referrals: Referrals,
    private readonly settings: Settings,
  ) {}

  @Get()
  async index(): Promise<Answer> {
    const [sources, referrers] = await Promise.all([
      this.sources.top(MOST_SOURCES),
      this.referrals.top(MOST_REFERRERS),
    ]);
    return page('admin/sources/sources', { sources, referrers });
  }

  /** Nothing is stored: a source exists once somebody has joined through it. */
  @Get('flyer')
  flyer(@Query() { source }: FlyerDto): Answer {
    if (!source) return redirect('/admin/sources');
    const link = `${this.settings.publicUrl}/?${new URLSearchParams({ source }).toString()}`;
    return page('admin/sources/flyer', { source, link, qr: qrCode(link) });
  }
}
