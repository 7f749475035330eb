import { Module } from '@nestjs/common';
import { ReasonsGiven } from './reasons-given.service.js';
import { Retention } from './retention.service.js';

const offered = [Retention, ReasonsGiven];

@Module({ providers: offered, exports: offered })
export class RetentionModule {}
