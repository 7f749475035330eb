import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Amazon SNS posts nothing from a topic until someone opens this link. The site shows it, and never fetches it. */
@Entity('sns_confirmations')
export class SnsConfirmation {
  @PrimaryColumn('text')
  topic!: string;

  @Column('text')
  link!: string;

  @Column('timestamptz', { name: 'received_at' })
  receivedAt!: Date;
}
