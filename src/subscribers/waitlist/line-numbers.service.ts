import { Injectable } from '@nestjs/common';
import { DataSource, LessThan } from 'typeorm';
import { LateProps } from '../../mail/late-props.service.js';
import { WaitlistEntry } from './waitlist-entry.entity.js';

/** The number that someone is told: how near the front they are now. Their `place` is a ticket, which never changes. */
@Injectable()
export class LineNumbers {
  constructor(
    private readonly database: DataSource,
    lateProps: LateProps,
  ) {
    for (const kind of ['waitlist-welcome', 'waitlist-reminder'] as const)
      lateProps.register(kind, async ({ props }) => ({ ...props, place: await this.at(props.place) }));
  }

  /** Null for anyone who is not waiting for an invitation. */
  async of({ status, place }: WaitlistEntry): Promise<number | null> {
    return status === 'confirmed' && place !== null ? this.at(place) : null;
  }

  private async at(place: number): Promise<number> {
    return (
      1 +
      (await this.database.manager.countBy(WaitlistEntry, { status: 'confirmed', place: LessThan(place) }))
    );
  }
}
