import { Injectable } from '@nestjs/common';
import { memberFields, memberLimits, type MemberField } from '../../club/member-imports.js';
import type { AllPlans } from '../../club/plans.js';
import { LEAVE_OUT } from '../../club/table-preview.js';
import { Clock } from '../../config/clock.js';
import { CurrentOffer } from '../../offer/current-offer.service.js';
import type { Questions } from '../../tables/questions.js';
import { MEGABYTE } from '../../tables/table.js';
import type { ListFile } from '../survey.js';
import { askAboutDates, surveyTable, type TableSurvey } from '../table-survey.js';
import { proposeMemberColumns, REPEATABLE } from './member-columns.js';
import { MemberSources, type MemberList, type MemberSource } from './member-source.js';
import {
  newsWishes,
  planOptions,
  proposeNews,
  proposePlan,
  proposeStanding,
  standings,
} from './member-values.js';
import { readMember, type MemberLayout, type ValueColumns } from './read-member.js';

const LIMITS = { rows: memberLimits.rows, bytes: memberLimits.megabytes * MEGABYTE };
const DATE_FIELDS: (MemberField | undefined)[] = [
  'paidThrough',
  'since',
  'resumesOn',
  'skips',
  'firstMonth',
  'consentAt',
];

/** Reads members from a spreadsheet or from pasted cells. */
@Injectable()
export class MemberSheets implements MemberSource {
  readonly kind = 'sheet';

  constructor(
    private readonly offer: CurrentOffer,
    private readonly clock: Clock,
    sources: MemberSources,
  ) {
    sources.register(this);
  }

  /** Throws `TableError`. */
  async read({ bytes }: ListFile, questions: Questions, firstMonth: string): Promise<MemberList> {
    const table = await surveyTable(bytes, questions, LIMITS);
    const layout = { ...layoutOf(questions, table, this.offer.now), firstMonth, today: this.clock.today() };
    // A column with no heading is named after its field, so that the download of faulty rows can be imported again.
    const headings = layout.columns.map((field, at) =>
      field && !layout.headings[at] ? memberFields[field] : (layout.headings[at] ?? ''),
    );
    const list: MemberList = { rows: [], faults: [], headings };
    for await (const row of table.rows()) {
      const read = readMember(row, layout);
      if ('reason' in read) list.faults.push({ line: row.line, reason: read.reason, cells: row.cells });
      else list.rows.push(read);
    }
    return list;
  }
}

function layoutOf(
  questions: Questions,
  { columns: contents, people }: TableSurvey,
  plans: AllPlans,
): Omit<MemberLayout, 'firstMonth' | 'today'> {
  const decided = questions.columns(proposeMemberColumns(contents, plans), memberFields, REPEATABLE);
  const isDecided = contents.length > 0 && !decided.includes(undefined);
  if (isDecided && !decided.includes('email')) questions.problem('One column must be “Email”.');
  if (isDecided && !decided.includes('monthsLeft') && !decided.includes('paidThrough'))
    questions.problem('One column must be “Months left” or “Paid through”.');
  const columns = decided.map((field) => (field === LEAVE_OUT ? undefined : field));

  function values<Meaning extends string>(
    field: MemberField,
    options: Record<Meaning, string>,
    propose: (heading: string, key: string) => NoInfer<Meaning> | undefined,
  ): ValueColumns<Meaning> {
    return contents.flatMap((column, at) => {
      if (columns[at] !== field) return [];
      const shown = { at, heading: column.heading, tally: column.tally(people) };
      return { at, meanings: questions.values(shown, options, (key) => propose(column.heading, key)) };
    });
  }
  const everyonesPlan = {
    name: 'plan',
    label: 'Everyone’s plan',
    options: planOptions(plans),
    proposal: LEAVE_OUT,
  };
  return {
    headings: contents.map(({ heading }) => heading),
    columns,
    dateOrder: askAboutDates(
      questions,
      contents.filter((_, at) => DATE_FIELDS.includes(columns[at])),
    ),
    plan: contents.length === 0 || columns.includes('plan') ? undefined : questions.ask(everyonesPlan),
    plans: values('plan', planOptions(plans), (_, key) => proposePlan(key, plans)),
    standings: values('standing', standings, proposeStanding),
    news: values('news', newsWishes, proposeNews),
  };
}
