import { Column, Entity, PrimaryColumn } from 'typeorm';

/** `invitation` goes to the next people in line, and `news` to everyone who consented to it. */
export const audiences = ['invitation', 'news'] as const;
export type Audience = (typeof audiences)[number];

/** A letter to the waitlist. Once it is sent, its id is also its mailing's. */
@Entity('letters')
export class Letter {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('text')
  subject!: string;

  /** Markdown. */
  @Column('text')
  body!: string;

  @Column('text')
  audience!: Audience;

  /** How many people an invitation is for. */
  @Column('integer')
  places!: number;

  @Column('text', { default: 'draft' })
  state!: 'draft' | 'sent' | 'stopped';

  /** How many it went to. The mail log can't say, once its rows are pruned or erased. */
  @Column('integer', { default: 0 })
  recipients!: number;

  @Column('timestamptz', { name: 'created_at', default: () => 'now()' })
  createdAt!: Date;
}
