import { Check, Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { Person } from '../people/person.entity.js';
import type { Viewer } from '../web/viewer.js';

export type Role = Viewer['role'];

/** A person's login. It holds secrets, so a page gets chosen fields and never the whole. */
@Entity('accounts')
@Check('accounts_role', `role IN ('member', 'operator')`)
@Index('accounts_search', { synchronize: false })
export class Account {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Index('accounts_person', { unique: true })
  @ForeignKey(() => Person, { name: 'accounts_person_fk' })
  @Column('uuid', { name: 'person_id' })
  personId!: string;

  /** Always the person's present address. */
  @Index('accounts_email', { unique: true })
  @Column('text')
  email!: string;

  @Index('accounts_operators', { where: `role = 'operator'` })
  @Column('text', { default: 'member' })
  role!: Role;

  /** Null from an operator's invitation until they choose a password. */
  @Column('text', { name: 'password_hash', nullable: true })
  passwordHash!: string | null;

  /** A session counts only under the version it began with, so not even a sign-in under way outlives a reset. */
  @Column('integer', { name: 'password_version', default: 0 })
  passwordVersion!: number;

  /** Raising it voids the links mailed so far. */
  @Column('integer', { name: 'link_version', default: 0 })
  linkVersion!: number;

  /** The address that the member asked to change to. */
  @Column('text', { name: 'pending_email', nullable: true })
  pendingEmail!: string | null;

  /** Encrypted: `AuthenticatorKeys` reads it. */
  @Column('text', { name: 'totp_secret', nullable: true })
  totpSecret!: string | null;

  /** The 30-second step of the last code that was taken. Only later ones count. */
  @Column('integer', { name: 'totp_step', default: 0 })
  totpStep!: number;

  /** One for each recovery code that is still unused. */
  @Column('text', { name: 'recovery_digests', array: true, default: '{}' })
  recoveryDigests!: string[];

  @Index('accounts_created')
  @Column('timestamptz', { name: 'created_at', default: () => 'now()' })
  createdAt!: Date;
}
