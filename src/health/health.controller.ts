import { Controller, Get, Res } from '@nestjs/common';
import type { Response } from 'express';
import { Storage } from '../database/storage.js';
import { Public } from '../web/access.guard.js';
import { PostgresStatus } from './postgres-status.service.js';

interface Readiness {
  status: 'ok' | 'busy' | 'full' | 'unavailable';
  postgres: 'up' | 'full' | 'down';
  redis?: 'full';
}

@Public()
@Controller('health')
export class HealthController {
  constructor(
    private readonly postgres: PostgresStatus,
    private readonly storage: Storage,
  ) {}

  @Get('live')
  live(): { status: string } {
    return { status: 'ok' };
  }

  /** Only a Postgres that is down gives 503: forms are saved without Redis or SMTP, and their mail waits. */
  @Get('ready')
  async ready(@Res({ passthrough: true }) response: Response): Promise<Readiness> {
    const state = await this.postgres.check();
    // A busy process stays in service: taking it out would only add its load to the others'.
    if (state === 'busy') return { status: 'busy', postgres: 'up' };
    if (state === 'down') {
      response.status(503);
      return { status: 'unavailable', postgres: 'down' };
    }
    // So does one whose servers are full. It can still show every page, and the overview that says what is wrong.
    const { postgres, redis } = await this.storage.fullness();
    return {
      status: postgres || redis ? 'full' : 'ok',
      postgres: postgres ? 'full' : 'up',
      ...(redis && { redis: 'full' }),
    };
  }
}
