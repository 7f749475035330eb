import { Column, Entity, ForeignKey, Index, PrimaryColumn, PrimaryGeneratedColumn } from 'typeorm';
import type { ImportCounts, ImportState } from '../club/import-fields.js';
import type {
  MemberCounts,
  MonthsDoubts,
  MoveSource,
  RehearsedMonth,
  StagedMember,
} from '../club/member-imports.js';
import type { TableAnswers, TablePreview } from '../club/table-preview.js';
import type { ImportRecord } from '../subscribers/lists/import-record.js';

/** What a list would do, as the operator sees it before agreeing. Its figures hold once `table` is settled. */
export interface Preview {
  table: TablePreview;
  counts: ImportCounts;
  /** The first good rows of the file. */
  firstRows: (ImportRecord & { line: number })[];
  unknownPlans: number;
  /** New people who get news once the operator says where they agreed. */
  awaitingConsent: number;
  /** New people whose row carries its own record of consent. */
  carryingConsent: number;
  /** Rows of people who pay already. */
  paying: number;
  /** A column tells paid months, so it may be a list of members. */
  hasMonths?: boolean;
}

/** What a list of members would do, or has done. */
export interface MemberImport {
  source: MoveSource;
  /** When the file was brought, or Stripe was read. */
  readAt: string;
  firstMonth: string;
  counts: MemberCounts;
  rehearsal: RehearsedMonth[];
}

/** The rest of a draft of members. Its figures hold once `table` is settled. */
export interface MemberPreview {
  table: TablePreview;
  /** The months that the operator has typed, by each row's address. */
  corrections: Record<string, number>;
  /** How many members' months are in doubt, for each reason. */
  doubts: MonthsDoubts;
  /** What the months that come in are worth, and for how many members that is not known. */
  opening: { cents: number; unknown: number };
  /** As in `Preview`. */
  awaitingConsent: number;
  carryingConsent: number;
  /** The fingerprint of all that it would write. */
  seen: string;
}

/** One list's import, from its preview to its undoing. */
@Entity('imports')
export class Import {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  /** The file's name. */
  @Column('text')
  name!: string;

  @Column('text')
  state!: ImportState;

  /** This and the preview are deleted when the import starts. */
  @Column('bytea', { nullable: true, select: false })
  file!: Buffer | null;

  @Column('jsonb', { nullable: true })
  preview!: Preview | null;

  /** Null for a list of people. A list of members has these in place of `counts` and `preview`. */
  @Column('jsonb', { nullable: true })
  members!: MemberImport | null;

  @Column('jsonb', { name: 'member_preview', nullable: true })
  memberPreview!: MemberPreview | null;

  /** What the operator has said about the list. They are deleted with the preview. */
  @Column('jsonb', { default: {} })
  answers!: TableAnswers;

  /** How far the preview of a long list has come. */
  @Column('integer', { name: 'rows_read', default: 0 })
  rowsRead!: number;

  /** Why a long list turned out to be unreadable, or why the work was stopped. */
  @Column('text', { default: '' })
  refusal!: string;

  /** The file's headings, for the download of faulty rows. They are deleted with those rows. */
  @Column('jsonb', { default: [] })
  headings!: string[];

  /** Where these people agreed to news, in the operator's words. Empty when they did not. */
  @Column('text', { default: '' })
  consent!: string;

  /** All the file's rows but its titles and headings. */
  @Column('integer', { default: 0 })
  total!: number;

  /** What has been done so far. */
  @Column('jsonb')
  counts!: ImportCounts;

  /** How many records undoing has removed, and how many it has left because something happened to them. */
  @Column('integer', { default: 0 })
  removed!: number;

  @Column('integer', { default: 0 })
  spared!: number;

  /** The last record that the latest undo has looked at. */
  @Column('uuid', { name: 'undone_to', nullable: true })
  undoneTo!: string | null;

  @Column('timestamptz', { name: 'created_at', default: () => 'now()' })
  createdAt!: Date;

  @Column('timestamptz', { name: 'started_at', nullable: true })
  startedAt!: Date | null;

  @Column('timestamptz', { name: 'finished_at', nullable: true })
  finishedAt!: Date | null;
}

/** A good row that waits for its turn, and is deleted as it is written. The rows of one address are one here. */
@Entity('import_rows')
@Index('import_rows_order', ['importId', 'rank', 'line'])
export class ImportRow {
  @ForeignKey(() => Import, { name: 'import_rows_import_fk', onDelete: 'CASCADE' })
  @PrimaryColumn('uuid', { name: 'import_id' })
  importId!: string;

  /** The address, or an application's fingerprint. */
  @PrimaryColumn('text')
  key!: string;

  /** What the line is ordered by: the row's place, or else its date. */
  @Column('bigint')
  rank!: string;

  @Column('integer')
  line!: number;

  /** An index of `outcomes`, as things stood at the preview. */
  @Column('smallint')
  outcome!: number;

  /** A no in any of the address's rows counts. */
  @Column('boolean')
  agreed!: boolean;

  @Column('jsonb')
  listed!: ImportRecord | StagedMember;

  /** The address's keyed digest, by which an erasure knows an address that its person has since left. */
  @Column('text', { nullable: true })
  digest!: string | null;
}

@Entity('import_faults')
export class ImportFault {
  @ForeignKey(() => Import, { name: 'import_faults_import_fk', onDelete: 'CASCADE' })
  @PrimaryColumn('uuid', { name: 'import_id' })
  importId!: string;

  @PrimaryColumn('integer')
  line!: number;

  @Column('text')
  reason!: string;

  @Column('jsonb')
  cells!: string[];

  /** The same for each address in the row. Null if the data key was locked, or an earlier release stored the row. */
  @Column('text', { array: true, nullable: true })
  digests!: string[] | null;
}

/** A listing on the do-not-mail list that rests on this import. Undoing the last import that it rests on removes it. */
@Entity('import_listings')
@Index('import_listings_digest', ['digest', 'reason'])
export class ImportListing {
  @ForeignKey(() => Import, { name: 'import_listings_import_fk', onDelete: 'CASCADE' })
  @PrimaryColumn('uuid', { name: 'import_id' })
  importId!: string;

  @PrimaryColumn('text')
  digest!: string;

  @PrimaryColumn('text')
  reason!: string;
}
