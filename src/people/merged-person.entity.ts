import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';

/** Someone who was merged into another person. Their id is kept so that the letters they got can still unsubscribe. */
@Entity('merged_people')
export class MergedPerson {
  @PrimaryColumn('uuid')
  id!: string;

  @Index('merged_people_person')
  @ForeignKey('people', { name: 'merged_people_person_fk', onDelete: 'CASCADE' })
  @Column('uuid', { name: 'person_id' })
  personId!: string;
}
