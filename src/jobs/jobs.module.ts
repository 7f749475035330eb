import { Global, Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { DataSource, LessThan } from 'typeorm';
import { daysAgo, Pruning } from '../database/pruning.service.js';
import { JobLease } from './job-lease.entity.js';
import { JobLeases } from './job-leases.service.js';
import { LongWork } from './long-work.service.js';
import { ScheduleRun } from './schedule-run.entity.js';
import { Schedules } from './schedules.service.js';
import { WorkRequest } from './work-request.entity.js';

@Global()
@Module({
  imports: [TypeOrmModule.forFeature([JobLease, ScheduleRun, WorkRequest])],
  providers: [JobLeases, Schedules, LongWork],
  exports: [Schedules, LongWork],
})
export class JobsModule {
  constructor(schedules: Schedules, pruning: Pruning, { manager }: DataSource) {
    schedules.handle('pruning', () => pruning.run());
    pruning.add('finished runs', () => manager.delete(ScheduleRun, { finishedAt: LessThan(daysAgo(30)) }));
  }
}
