import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { ChannelName } from './channel.js';
import type { SmtpFault } from './refusal.js';

/** What the workers have learned from an SMTP server's refusals. A channel has no row until its first. */
@Entity('mail_channels')
export class ChannelState {
  @PrimaryColumn('text')
  name!: ChannelName;

  /** The pace that was set at `slowedAt`, from which it climbs again. */
  @Column('double precision', { name: 'per_second', nullable: true })
  perSecond!: number | null;

  @Column('timestamptz', { name: 'slowed_at', nullable: true })
  slowedAt!: Date | null;

  /** The first throttling after a mail was accepted. */
  @Column('timestamptz', { name: 'refusing_since', nullable: true })
  refusingSince!: Date | null;

  /** While it is set, only the probe may be sent. */
  @Column('timestamptz', { name: 'paused_at', nullable: true })
  pausedAt!: Date | null;

  @Column('text', { nullable: true })
  fault!: SmtpFault | null;

  /** The words that paused it, with no address in them. */
  @Column('text', { nullable: true })
  answer!: string | null;

  /** The mail that tries whether the pause can end. */
  @Column('uuid', { name: 'probe_id', nullable: true })
  probeId!: string | null;

  @Column('timestamptz', { name: 'probed_at', nullable: true })
  probedAt!: Date | null;
}
