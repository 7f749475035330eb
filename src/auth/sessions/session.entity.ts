import type { SessionData } from 'express-session';
import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** One browser's session. The first three columns are those that connect-pg-simple expects. */
@Entity('sessions')
// On `sess ->> 'accountId'`. TypeORM can't describe an index on an expression.
@Index('sessions_account', { synchronize: false })
export class Session {
  @PrimaryColumn('text')
  sid!: string;

  @Column('jsonb')
  sess!: SessionData;

  @Column('timestamptz')
  expire!: Date;

  /** What a page may call the session. `sid` is the cookie's secret. */
  @Column('uuid', { generated: 'uuid' })
  id!: string;

  @Column('timestamptz', { name: 'created_at', default: () => 'now()' })
  createdAt!: Date;

  /** When its lifetime began: at sign-in, or for an older session at the upgrade that brought lifetimes in. */
  @Column('timestamptz', { name: 'lifetime_from', default: () => 'now()' })
  lifetimeFrom!: Date;
}
