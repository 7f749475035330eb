import { Global, Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityLine } from './activity-line.entity.js';
import { Activity } from './activity.service.js';

@Global()
@Module({ imports: [TypeOrmModule.forFeature([ActivityLine])], providers: [Activity], exports: [Activity] })
export class ActivityModule {}
