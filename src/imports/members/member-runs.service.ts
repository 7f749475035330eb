import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { FIRST_MONTH, type MemberCounts, type MoveOutcome } from '../../club/member-imports.js';
import { addMonths, monthAndYear } from '../../club/shipment-dates.js';
import type { TableAnswers, TablePreview } from '../../club/table-preview.js';
import { Clock } from '../../config/clock.js';
import { firstServedMonth, nextShipmentMonth } from '../../memberships/moves/first-month.js';
import type { Move } from '../../memberships/moves/move-steps.service.js';
import { Moves, type WrittenRow } from '../../memberships/moves/moves.service.js';
import { ListWriter } from '../../subscribers/lists/list-writer.service.js';
import { Questions } from '../../tables/questions.js';
import { fingerprint } from '../../web/forms/seen.js';
import type { FaultyRow } from '../import-faults.service.js';
import type { MemberImport, MemberPreview } from '../import.entity.js';
import type { ListFile } from '../survey.js';
import { MemberSources, type ListedMember, type MemberList } from './member-source.js';
import { asFault, withoutRepeats } from './repeats.js';

const MONTHS_TO_PICK = 13;

/** A draft of members, with all that the operator has said about it. */
export interface MemberDraft
  extends Pick<MemberImport, 'source' | 'readAt'>, Pick<MemberPreview, 'corrections'> {
  id: string;
  file: ListFile;
  answers: TableAnswers;
}

export interface ReadList extends MemberList {
  table: TablePreview;
  move: Move;
  repeated: number;
  erased: number;
}

export interface WrittenList {
  rows: WrittenRow<ListedMember>[];
  faults: FaultyRow[];
  counts: MemberCounts;
  /** The fingerprint of what was written. */
  seen: string;
}

/** Reads a draft and writes its members. A rehearsal and the move itself both do just this, so they cannot differ. */
@Injectable()
export class MemberRuns {
  constructor(
    private readonly sources: MemberSources,
    private readonly moves: Moves,
    private readonly lists: ListWriter,
    private readonly clock: Clock,
  ) {}

  /** Throws `TableError`. */
  async read(
    manager: EntityManager,
    { id, source, readAt, file, answers, corrections }: MemberDraft,
  ): Promise<ReadList> {
    const [questions, at] = [new Questions(answers), this.clock.now()];
    const firstMonth = await this.askFirstMonth(manager, questions);
    const {
      rows: listed,
      faults,
      headings,
    } = await this.sources.of(source).read(file, questions, firstMonth);
    const distinct = withoutRepeats(listed);
    const erased = await this.lists.erasedAmong(
      manager,
      distinct.rows.map(({ email }) => email),
    );
    const rows = distinct.rows
      .filter(({ email }) => !erased.has(email))
      .map((row) => (row.email in corrections ? { ...row, correctedMonths: corrections[row.email] } : row));
    return {
      table: questions.preview,
      move: {
        importId: id,
        source,
        firstMonth,
        isMonthPicked: FIRST_MONTH in answers,
        readAt: new Date(readAt),
        at,
      },
      rows,
      faults: [...faults, ...distinct.faults],
      headings,
      repeated: distinct.repeated,
      erased: erased.size,
    };
  }

  /** The caller holds `lockEveryone`. */
  async write(transaction: EntityManager, list: ReadList): Promise<WrittenList> {
    const { rows, erased, clashes } = await this.moves.write(transaction, list.rows, list.move);
    const faults = [...list.faults, ...clashes.map(({ row, reason }) => asFault(row, reason))];
    const count = (wanted: MoveOutcome): number => rows.filter(({ outcome }) => outcome === wanted).length;
    const counts = {
      ...{ added: count('added'), former: count('former'), changed: count('changed') },
      ...{ same: count('same'), kept: count('kept'), repeated: list.repeated },
      ...{ erased: list.erased + erased.length, faulty: faults.length },
    };
    const written = rows.map(({ row, outcome, opening, details, replaced }) =>
      [row.line, outcome, opening.months, opening.cents, details.paused, Object.keys(replaced)].join(),
    );
    return { rows, faults, counts, seen: fingerprint(list.move.firstMonth, written) };
  }

  private async askFirstMonth(manager: EntityManager, questions: Questions): Promise<string> {
    const { month } = this.clock.today();
    const [next, served] = [nextShipmentMonth(this.clock.now()), await firstServedMonth(manager, month)];
    const proposal = served > next ? served : next;
    const months = new Set([
      ...Array.from({ length: MONTHS_TO_PICK }, (_, ahead) => addMonths(month, ahead)),
      proposal,
    ]);
    const words = (one: string): string =>
      monthAndYear(one) + (one < next ? ', though its 15th has gone' : '');
    const picked = questions.ask({
      name: FIRST_MONTH,
      label: 'The first month that this club serves',
      options: Object.fromEntries([...months].map((one) => [one, words(one)])),
      proposal,
    });
    return picked ?? proposal;
  }
}
