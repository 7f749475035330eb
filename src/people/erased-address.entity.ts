import { Entity, PrimaryColumn } from 'typeorm';

/** An address of someone who was erased. It has no date, which would tie it to a line under Activity. */
@Entity('erased_addresses')
export class ErasedAddress {
  /** See `ErasedAddresses.digest`. */
  @PrimaryColumn('text')
  digest!: string;
}
