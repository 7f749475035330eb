import { Column, Entity, PrimaryColumn } from 'typeorm';

/** What many mails have in common, kept once instead of in each of their rows. */
@Entity('mailings')
export class Mailing {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('jsonb')
  props!: object;
}
