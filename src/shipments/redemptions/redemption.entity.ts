import { Check, Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import type { RedemptionKind } from '../../club/counter.js';
import { Partner } from '../../partners/partner.entity.js';
import { Card } from '../cards/card.entity.js';

/** One change to a card's balance. It names no person, and is never changed or deleted. */
@Entity('redemptions')
@Check('redemptions_kind', `kind IN ('taken', 'recorded', 'undone', 'carried')`)
@Check('redemptions_balance', 'balance_cents >= 0')
@Check(
  'redemptions_sign',
  `CASE WHEN kind = 'undone' THEN cents < 0 AND undoes_id IS NOT NULL ELSE cents > 0 AND undoes_id IS NULL END`,
)
@Index('redemptions_in_turn', ['cardId', 'number'], { unique: true })
@Index('redemptions_once', ['key', 'partnerId'], { unique: true, where: 'key IS NOT NULL' })
@Index('redemptions_undone_once', ['undoesId'], { unique: true, where: 'undoes_id IS NOT NULL' })
@Index('redemptions_of_partner', ['partnerId', 'at'])
export class Redemption {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @ForeignKey(() => Card, { name: 'redemptions_card' })
  @Column('uuid', { name: 'card_id' })
  cardId!: string;

  @ForeignKey(() => Partner, { name: 'redemptions_partner' })
  @Column('uuid', { name: 'partner_id' })
  partnerId!: string;

  /** Counts up for each card, so that Postgres refuses two rows that were worked out from the same balance. */
  @Column('integer')
  number!: number;

  @Column('text')
  kind!: RedemptionKind;

  /** What it takes off the card: negative for an undo. */
  @Column('integer')
  cents!: number;

  /** What was left afterward. */
  @Column('integer', { name: 'balance_cents' })
  balanceCents!: number;

  @ForeignKey(() => Redemption, { name: 'redemptions_undone' })
  @Column('uuid', { name: 'undoes_id', nullable: true })
  undoesId!: string | null;

  /** Comes with the counter's form, and makes a repeat count once. */
  @Column('uuid', { nullable: true })
  key!: string | null;

  /** The counter that made it, if one did. */
  @ForeignKey('counter_phones', { name: 'redemptions_phone' })
  @Column('uuid', { name: 'phone_id', nullable: true })
  phoneId!: string | null;

  @Column('timestamptz')
  at!: Date;
}
