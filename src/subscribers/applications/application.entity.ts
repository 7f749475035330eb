import { ChildEntity, Column, Index } from 'typeorm';
import { Subscriber } from '../subscriber.entity.js';

/** `held` is the stored word for likely spam: saved, but no mail goes out until an operator releases it. */
export const applicationStatuses = ['waiting', 'approved', 'declined', 'held'] as const;
export type ApplicationStatus = (typeof applicationStatuses)[number];

export interface RestaurantDetails {
  restaurant_name: string;
  phone: string;
  website: string;
  full_address: string;
  about: string;
}

/** A restaurant's application to be a partner. `name` is the contact's. */
@ChildEntity('application')
@Index('subscribers_applications', ['status', 'createdAt'], { where: `kind = 'application'` })
@Index('subscribers_applied', ['createdAt'], { where: `kind = 'application'` })
export class Application extends Subscriber {
  declare status: ApplicationStatus;

  @Column('jsonb')
  metadata!: RestaurantDetails;

  /** A digest of every field. While an application is undecided, the same one again is a repeat. */
  @Index('subscribers_open_application', {
    unique: true,
    where: `kind = 'application' AND decided_at IS NULL`,
  })
  @Column('text')
  fingerprint!: string;

  /** The operators' own. */
  @Column('text', { nullable: true })
  notes!: string | null;

  @Column('timestamptz', { name: 'decided_at', nullable: true })
  decidedAt!: Date | null;
}
