import { Check, Column, Entity, PrimaryColumn } from 'typeorm';

/** How many members the club can serve. There is one row, and whoever fills a place locks it. */
@Entity('enrollment')
@Check('enrollment_one_row', 'id')
@Check('enrollment_places', 'places >= 0')
export class Enrollment {
  @PrimaryColumn('boolean', { default: true })
  id!: boolean;

  /** With 0, the club invites nobody by itself. */
  @Column('integer')
  places!: number;

  /** The owner's words in each of the club's own invitations, such as how to pay. */
  @Column('text')
  message!: string;
}
