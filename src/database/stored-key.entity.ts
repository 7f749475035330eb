import { Check, Column, Entity, PrimaryColumn } from 'typeorm';

/** The one row that holds the data key. */
@Entity('data_key')
@Check('data_key_single', 'id = 1')
export class StoredKey {
  @PrimaryColumn('integer')
  id!: number;

  /** The key, encrypted once with each secret in SESSION_SECRET. */
  @Column('text', { array: true })
  wrapped!: string[];
}
