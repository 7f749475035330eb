import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The moment of a month's last Send now that was early or included newcomers. It counts as a second hour. */
@Entity('send_now_hours')
export class SendNowHour {
  /** YYYY-MM */
  @PrimaryColumn('text')
  month!: string;

  @Column('timestamptz')
  at!: Date;
}
