import { readFileSync } from 'node:fs';
import { Injectable } from '@nestjs/common';
import { portlandDay, type PortlandDay } from '../club/calendar.js';
import { Settings } from './settings.js';

/**
 * The time for schedules and the club's dates. Leases, timeouts and the expiry of links keep real time.
 * Tests move it for every process at once by writing an offset to `CLOCK_FILE`, which production refuses.
 */
@Injectable()
export class Clock {
  constructor(private readonly settings: Settings) {}

  now(): Date {
    const { clockFile } = this.settings;
    return new Date(Date.now() + (clockFile ? Number(readFileSync(clockFile, 'utf8')) : 0));
  }

  today(): PortlandDay {
    return portlandDay(this.now());
  }
}
