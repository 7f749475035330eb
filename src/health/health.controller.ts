import { Controller, Get, Res } from '@nestjs/common';
import type { Response } from 'express';
import { Public } from '../web/access.guard.js';
import { PostgresStatus } from './postgres-status.service.js';

@Public()
@Controller('health')
export class HealthController {
  constructor(private readonly postgres: PostgresStatus) {}

  @Get('live')
  live(): { status: string } {
    return { status: 'ok' };
  }

  /** Only Postgres counts: forms are saved without Redis or SMTP, and their mail waits. */
  @Get('ready')
  async ready(@Res({ passthrough: true }) response: Response): Promise<{ status: string; postgres: string }> {
    const state = await this.postgres.check();
    // A busy process stays in service: taking it out would only add its load to the others'.
    if (state !== 'down') return { status: state === 'up' ? 'ok' : 'busy', postgres: 'up' };
    response.status(503);
    return { status: 'unavailable', postgres: 'down' };
  }
}
