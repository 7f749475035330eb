import { Column, Entity, ForeignKey, PrimaryColumn, PrimaryGeneratedColumn } from 'typeorm';
import { Partner } from '../partner.entity.js';

/** `restore`: the codes may have been sent. `lost-key`: they can no longer be read. */
export type SetAsideCause = 'restore' | 'lost-key';

/** A partner's stock that the club had to give up. Unlike codes withdrawn as a mistake, it was paid for. */
@Entity('set_asides')
export class SetAside {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @ForeignKey(() => Partner, { name: 'set_asides_partner', onDelete: 'CASCADE' })
  @Column('uuid', { name: 'partner_id' })
  partnerId!: string;

  @Column('text')
  cause!: SetAsideCause;

  @Column('timestamptz')
  at!: Date;

  /** When an operator said that the partner has been asked. */
  @Column('timestamptz', { name: 'settled_at', nullable: true })
  settledAt!: Date | null;
}

/** A code that someone may hold, though no card says so. It can never be added to stock. */
@Entity('spent_codes')
export class SpentCode {
  @PrimaryColumn('text')
  digest!: string;
}
