import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { Person } from '../../people/person.entity.js';

/** A sign-up whose address is not confirmed yet. Anyone can make one for any address, so it opens nothing. */
@Entity('sign_ups')
export class SignUp {
  /** The account inherits it, and with it the mails about the sign-up. */
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Index('sign_ups_person', { unique: true })
  @ForeignKey(() => Person, { name: 'sign_ups_person_fk' })
  @Column('uuid', { name: 'person_id' })
  personId!: string;

  @Index('sign_ups_email', { unique: true })
  @Column('text')
  email!: string;

  /** From the latest sign-up with this address. It counts only in the browser that holds `browserKey`. */
  @Column('text', { name: 'password_hash' })
  passwordHash!: string;

  @Column('uuid', { name: 'browser_key' })
  browserKey!: string;

  /** When a link was last asked for. */
  @Column('timestamptz', { name: 'asked_at', default: () => 'now()' })
  askedAt!: Date;
}
