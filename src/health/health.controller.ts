import { Controller, Get, Res } from '@nestjs/common';
import type { Response } from 'express';
import { DataSource } from 'typeorm';
import { Public } from '../web/access.guard.js';

@Public()
@Controller('health')
export class HealthController {
  constructor(private readonly database: DataSource) {}

  @Get('live')
  live(): { status: string } {
    return { status: 'ok' };
  }

  /** Only Postgres counts: forms are saved without Redis or SMTP, and their mail waits. */
  @Get('ready')
  async ready(@Res({ passthrough: true }) response: Response): Promise<{ status: string; postgres: string }> {
    try {
      await this.database.query('SELECT 1');
      return { status: 'ok', postgres: 'up' };
    } catch {
      response.status(503);
      return { status: 'unavailable', postgres: 'down' };
    }
  }
}
