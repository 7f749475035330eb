import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import {
  fates,
  TO_CHECK,
  type Fate,
  type MoveOutcome,
  type RehearsedMonth,
  type StagedMember,
} from '../../club/member-imports.js';
import { monthlyPackage } from '../../club/plans.js';
import { isSettled } from '../../club/table-preview.js';
import { DataKey } from '../../database/data-key.js';
import { search } from '../../database/search.js';
import { monthsInDoubt } from '../../memberships/moves/months-in-doubt.js';
import type { WrittenRow } from '../../memberships/moves/moves.service.js';
import { inRehearsal, playShipments, type PlayedMonth } from '../../memberships/moves/rehearsal.js';
import { ErasedAddresses } from '../../people/erased-addresses.service.js';
import { People } from '../../people/people.service.js';
import { partnerIdsOf } from '../../shipments/shipment-statuses.service.js';
import { ImportFaults } from '../import-faults.service.js';
import { ImportRow, type MemberImport, type MemberPreview } from '../import.entity.js';
import { deleteStagedRows } from '../staging.js';
import { MemberNews } from './member-news.service.js';
import { MemberRuns, type MemberDraft } from './member-runs.service.js';
import type { ListedMember } from './member-source.js';

/** What most needs a look comes first, after months in doubt. `unlisted` are members already, whom the rehearsal counts too. */
const ORDER: StagedMember['outcome'][] = ['changed', 'kept', 'added', 'former', 'same', 'unlisted'];

const OPENS: MoveOutcome[] = ['added', 'changed'];

/** Rehearses a draft of members, and keeps what it would do for the operator to look through. */
@Injectable()
export class MemberPreviews {
  constructor(
    private readonly database: DataSource,
    private readonly runs: MemberRuns,
    private readonly news: MemberNews,
    private readonly faults: ImportFaults,
    private readonly people: People,
    private readonly erased: ErasedAddresses,
    private readonly dataKey: DataKey,
  ) {}

  /** The caller holds `lockEveryone`. Rows are staged while a question is open too, so that an erasure finds them. */
  async make(transaction: EntityManager, draft: MemberDraft): Promise<void> {
    const { id, source, readAt, answers, corrections } = draft;
    const list = await this.runs.read(transaction, draft);
    const { firstMonth, at } = list.move;
    const { written, played } = await inRehearsal(transaction, async () => ({
      written: await this.runs.write(transaction, { ...list, move: { ...list.move, isRehearsal: true } }),
      played: isSettled(list.table)
        ? await playShipments(transaction, firstMonth, at, bouncing(list.rows))
        : [],
    }));

    await deleteStagedRows(transaction, id);
    const staged = await this.stage(transaction, id, written.rows, played);
    const { counts, faults, rows, seen } = written;
    const faulty = await this.faults.store(transaction, id, faults);
    const openings = rows.flatMap(({ outcome, opening }) => (OPENS.includes(outcome) ? [opening.cents] : []));
    const members: MemberImport = {
      ...{ source, readAt, firstMonth },
      counts: { ...counts, faulty, erased: counts.erased + faults.length - faulty },
      rehearsal: await totalsOf(transaction, played),
    };
    const preview: MemberPreview = {
      ...{ table: list.table, corrections, seen },
      ...(await this.news.count(transaction, rows)),
      doubts: doubtsAmong(staged),
      opening: {
        cents: openings.reduce<number>((sum, cents) => sum + (cents ?? 0), 0),
        unknown: openings.filter((cents) => cents === null).length,
      },
    };
    await transaction.query(
      `UPDATE imports SET members = $2, member_preview = $3, answers = $4, headings = $5, total = $6 WHERE id = $1`,
      [
        id,
        members,
        preview,
        answers,
        JSON.stringify(list.headings),
        Object.values(counts).reduce((a, b) => a + b),
      ],
    );
  }

  /** A draft's members, under the alias `row`. `show` is `TO_CHECK`, an outcome, or a fate and its month as in `runs-out 2027-03`. */
  staged(
    importId: string,
    { q = '', show = '' } = {},
    manager: EntityManager = this.database.manager,
  ): SelectQueryBuilder<ImportRow> {
    const query = manager.createQueryBuilder(ImportRow, 'row').where({ importId });
    if (show === TO_CHECK) query.andWhere(`jsonb_exists(row.listed, 'doubt')`);
    else if (show)
      query.andWhere(`(row.listed->>'outcome' = :show OR jsonb_exists(row.listed->'fates', :show))`, {
        show,
      });
    else query.andWhere(`row.listed->>'outcome' <> 'unlisted'`);
    return search(query, `("row".key || ' ' || ("row".listed->>'name'))`, q)
      .orderBy('row.rank')
      .addOrderBy('row.line')
      .addOrderBy('row.key');
  }

  private async stage(
    transaction: EntityManager,
    importId: string,
    rows: WrittenRow<ListedMember>[],
    played: PlayedMonth[],
  ): Promise<StagedMember[]> {
    const fatesOf = new Map<string, string[]>();
    for (const month of played)
      for (const fate of Object.keys(fates) as Fate[])
        for (const id of month[fate]) fatesOf.set(id, [...(fatesOf.get(id) ?? []), `${fate} ${month.month}`]);

    const listed = rows.map((written): [number, StagedMember] => [
      written.row.line,
      stagedMember(written, fatesOf.get(written.personId) ?? []),
    ]);
    for (const { personId } of rows) fatesOf.delete(personId);
    const unlisted = (await this.people.findAll([...fatesOf.keys()], transaction)).map(
      ({ id, email, name }): [number, StagedMember] => [
        0,
        { email, name, outcome: 'unlisted', fates: fatesOf.get(id) ?? [] },
      ],
    );
    const records = [...listed, ...unlisted].map(([line, member]) => ({
      key: member.email,
      rank: member.doubt ? 0 : 1 + ORDER.indexOf(member.outcome),
      line,
      listed: member,
      digest: this.dataKey.isOpen ? this.erased.digest(member.email) : null,
    }));
    await transaction.query(
      `INSERT INTO import_rows (import_id, key, rank, line, outcome, agreed, listed, digest)
       SELECT $1, key, rank, line, 0, false, listed, digest
       FROM json_to_recordset($2) AS given (key text, rank bigint, line int, listed jsonb, digest text)
       ON CONFLICT DO NOTHING`,
      [importId, JSON.stringify(records)],
    );
    return records.map((record) => record.listed);
  }
}

const bouncing = (rows: ListedMember[]): string[] =>
  rows.flatMap(({ email, news }) => (news?.stop === 'bounced' ? email : []));

function stagedMember(written: WrittenRow<ListedMember>, fates: string[]): StagedMember {
  const { row, email, outcome, details, replaced, known } = written;
  const { name, planId, monthsLeft, since, paused, resumesOn } = details;
  const changes = Object.fromEntries(
    Object.entries(replaced).map(([field, was]) => [field, [was, details[field as keyof typeof details]]]),
  );
  return {
    email: row.email,
    name,
    outcome,
    fates,
    details: { planId, monthsLeft, since, paused, resumesOn },
    changes: outcome === 'changed' ? changes : undefined,
    knownAs: email === row.email ? undefined : email,
    saidMonths: outcome === 'kept' ? row.monthsLeft : undefined,
    isLeftAlone: outcome === 'kept' || known?.move?.isFollowed ? true : undefined,
    ...monthsInDoubt(written, known),
  };
}

function doubtsAmong(members: StagedMember[]): MemberPreview['doubts'] {
  const doubts: MemberPreview['doubts'] = {};
  for (const { doubt } of members) if (doubt) doubts[doubt] = (doubts[doubt] ?? 0) + 1;
  return doubts;
}

/** A month whose partners are picked needs a card from each. */
async function totalsOf(manager: EntityManager, played: PlayedMonth[]): Promise<RehearsedMonth[]> {
  const totals: RehearsedMonth[] = [];
  for (const one of played) {
    const cardsEach = (await partnerIdsOf(manager, one.month)).length || monthlyPackage.cards;
    totals.push({
      month: one.month,
      package: one.package.length,
      renews: one.renews.length,
      'runs-out': one['runs-out'].length,
      cards: one.package.length * cardsEach,
    });
  }
  return totals;
}
