import { Entity, ForeignKey, PrimaryColumn } from 'typeorm';

/** An address that a person had before a correction or a merge, so that their erasure covers it too. */
@Entity('former_addresses')
export class FormerAddress {
  @ForeignKey('people', { name: 'former_addresses_person_fk', onDelete: 'CASCADE' })
  @PrimaryColumn('uuid', { name: 'person_id' })
  personId!: string;

  /** See `ErasedAddresses.digest`. */
  @PrimaryColumn('text')
  digest!: string;
}
