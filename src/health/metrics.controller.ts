import { Controller, Get, Headers, Res } from '@nestjs/common';
import type { Response } from 'express';
import { prometheusContentType } from 'prom-client';
import { NotFound } from '../club/errors.js';
import { Settings } from '../config/settings.js';
import { Public } from '../web/access.guard.js';
import { matchesSecret } from '../web/secrets.js';
import { Metrics } from './metrics.service.js';

/** Needs no session: METRICS_TOKEN guards it, and without that setting it does not exist. */
@Public()
@Controller('metrics')
export class MetricsController {
  constructor(
    private readonly metrics: Metrics,
    private readonly settings: Settings,
  ) {}

  @Get()
  async show(@Res() response: Response, @Headers('authorization') authorization = ''): Promise<void> {
    const { metricsToken } = this.settings;
    if (!metricsToken) throw new NotFound();
    if (matchesSecret(authorization, `Bearer ${metricsToken}`)) {
      response.type(prometheusContentType).send(await this.metrics.text());
    } else {
      response
        .status(401)
        .set('WWW-Authenticate', 'Bearer')
        .json({ message: 'Send METRICS_TOKEN as a bearer token.' });
    }
  }
}
