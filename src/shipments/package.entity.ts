import { Check, Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Person } from '../people/person.entity.js';
import { Shipment } from './shipment.entity.js';

export type MailProblem = 'failed' | 'bounced' | 'cancelled';

/** One member's cards for one month. */
@Entity('packages')
@Check('packages_mail_problem', `mail_problem IN ('failed', 'bounced', 'cancelled')`)
@Index('packages_one_a_month', ['personId', 'month'], { unique: true })
@Index('packages_of_month', ['month'])
@Index('packages_undelivered', ['month'], { where: 'mail_problem IS NOT NULL' })
export class Package {
  @PrimaryColumn('uuid')
  id!: string;

  @ForeignKey(() => Shipment, { name: 'packages_shipment' })
  @Column('text')
  month!: string;

  /** Null once the member has been erased. */
  @ForeignKey(() => Person, { name: 'packages_person' })
  @Column('uuid', { name: 'person_id', nullable: true })
  personId!: string | null;

  /** What became of its last mail, until it is sent again or an operator has dealt with it. */
  @Column('text', { name: 'mail_problem', nullable: true })
  mailProblem!: MailProblem | null;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;
}
