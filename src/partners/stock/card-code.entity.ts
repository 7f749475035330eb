import { Check, Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { Partner } from '../partner.entity.js';
import { CodeBatch } from './code-batch.entity.js';
import { SetAside } from './set-aside.entity.js';

/** A gift card's code. Its row stays after it is sent, so the same code can never be added again. */
@Entity('card_codes')
@Check('card_codes_value', 'value_cents > 0')
@Check('card_codes_sent_or_withdrawn', 'sent_at IS NULL OR withdrawn_at IS NULL')
@Index('card_codes_number', ['partnerId', 'number'], { unique: true })
@Index('card_codes_once', ['digest'], { unique: true, where: 'withdrawn_at IS NULL' })
@Index('card_codes_of_batch', ['batchId', 'number'])
@Index('card_codes_unsent', ['partnerId', 'expiresOn', 'number'], {
  where: 'sent_at IS NULL AND withdrawn_at IS NULL',
})
@Index('card_codes_unsent_values', ['partnerId', 'valueCents', 'expiresOn'], {
  where: 'sent_at IS NULL AND withdrawn_at IS NULL',
})
export class CardCode {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @ForeignKey(() => Partner, { name: 'card_codes_partner' })
  @Column('uuid', { name: 'partner_id' })
  partnerId!: string;

  @ForeignKey(() => CodeBatch, { name: 'card_codes_batch' })
  @Column('uuid', { name: 'batch_id' })
  batchId!: string;

  /** Counts up for each partner. Lists and Activity name a code by it. */
  @Column('integer')
  number!: number;

  /** A keyed digest of the code, by which a repeat is found without decrypting anything. */
  @Index('card_codes_digest')
  @Column('text')
  digest!: string;

  /** This, the PIN and the link are encrypted with the data key. */
  @Column('text')
  code!: string;

  @Column('text', { nullable: true })
  pin!: string | null;

  @Column('text', { nullable: true })
  link!: string | null;

  @Column('integer', { name: 'value_cents' })
  valueCents!: number;

  /** Its last day, as YYYY-MM-DD. */
  @Column('date', { name: 'expires_on', nullable: true })
  expiresOn!: string | null;

  @Column('timestamptz', { name: 'sent_at', nullable: true })
  sentAt!: Date | null;

  @Column('timestamptz', { name: 'withdrawn_at', nullable: true })
  withdrawnAt!: Date | null;

  /** Set when it was withdrawn after a restore or a lost key, and not as a mistake. */
  @Index('card_codes_of_set_aside', { where: 'set_aside_id IS NOT NULL' })
  @ForeignKey(() => SetAside, { name: 'card_codes_set_aside' })
  @Column('uuid', { name: 'set_aside_id', nullable: true })
  setAsideId!: string | null;
}
