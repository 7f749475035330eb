import { counted } from '../club/counted.js';
import { LEAVE_OUT, type Choice, type TableAnswers, type TablePreview } from '../club/table-preview.js';
import { cleanLine, truncate } from '../club/text.js';
import { valueKey } from './answers.js';
import type { TableRow } from './table.js';

/** What we make of something: a proposal, or else the doubt that the operator must settle. */
export interface Reading<Meaning extends string> {
  proposal?: Meaning;
  doubt?: string;
}

export interface Question<Meaning extends string> extends Reading<Meaning> {
  /** The form's field, and a script's. */
  name: string;
  label: string;
  /** Each meaning, with its words at the desk. */
  options: Record<Meaning, string>;
  samples?: string[];
}

export interface ColumnReading<Meaning extends string> extends Reading<Meaning | typeof LEAVE_OUT> {
  heading: string;
  /** Some or all of its cells. The first few that differ are shown. */
  cells: string[];
}

/** With more different values than this, a column is no status. */
export const MOST_VALUES = 30;

const SAMPLES = 3;
const SAMPLE_LENGTH = 60;

const excerpt = (text: string): string => {
  const start = truncate(text, SAMPLE_LENGTH);
  return cleanLine(start, { keepBrackets: true }) + (start.length < text.length ? '…' : '');
};

/**
 * Collects a table's preview while its reader decides how to read it. Each method gives the answer if there is one,
 * or else the proposal, or else undefined: the question is then open, and the rows that hang on it must wait.
 */
export class Questions {
  readonly preview: TablePreview = { choices: [], problems: [] };

  constructor(private readonly answers: TableAnswers) {}

  /** Anything about the list as a whole, such as the order of its dates. */
  ask<Meaning extends string>(question: Question<Meaning>): Meaning | undefined {
    return this.decide('table', question);
  }

  /** Give the sheets that hold anything. One is simply read, and of several the operator picks. */
  sheet(names: string[], proposal?: string): string | undefined {
    return this.ask({
      name: 'sheet',
      label: 'Sheet',
      options: Object.fromEntries(names.map((name) => [name, name])),
      proposal: names.length === 1 ? names[0] : proposal,
      doubt: `The workbook has ${names.length} sheets. Which one is the list?`,
    });
  }

  /** The line of the headings, which is one of `rows`, or 0 for none. With no proposal, it is a question. */
  headings(rows: Pick<TableRow, 'line' | 'cells'>[], proposal?: number): number | undefined {
    const lines = rows.map(({ line, cells }): [string, string] => [
      String(line),
      `Line ${line}: ${excerpt(cells.filter(Boolean).slice(0, 10).join(', '))}`,
    ]);
    const line = this.ask({
      name: 'headings',
      label: 'Headings',
      options: { 0: 'The list has none', ...Object.fromEntries(lines) },
      proposal: proposal?.toString(),
      doubt: 'Which line names the columns?',
    });
    return line === undefined ? undefined : Number(line);
  }

  /** What each column is. Only one column can have a meaning, unless that is `repeatable`. */
  columns<Meaning extends string>(
    columns: ColumnReading<Meaning>[],
    meanings: Record<Meaning, string>,
    repeatable: NoInfer<Meaning>[] = [],
  ): (Meaning | typeof LEAVE_OUT | undefined)[] {
    const options = { ...meanings, [LEAVE_OUT]: 'Leave out' };
    const answered = columns.map((_, at) => this.answers[columnName(at)]);
    const proposed = columns.map(({ proposal }, at) => (answered[at] ? undefined : proposal));
    return columns.map(({ heading, cells, proposal, doubt }, at) => {
      const samples = [...new Set(cells.filter(Boolean))].slice(0, SAMPLES);
      if (!heading && samples.length === 0 && !answered[at]) return LEAVE_OUT;
      const meaning = (answered[at] ?? proposal ?? LEAVE_OUT) as Meaning | typeof LEAVE_OUT;
      // An answer takes a meaning away from a proposal.
      const rivals = answered[at] ? answered : [...answered, ...proposed];
      const isShared =
        meaning !== LEAVE_OUT &&
        !repeatable.includes(meaning) &&
        rivals.filter((rival) => rival === meaning).length > 1;
      return this.decide<Meaning | typeof LEAVE_OUT>(
        'column',
        {
          name: columnName(at),
          label: columnLabel(at, heading),
          options,
          samples: samples.length > 0 ? samples : ['Empty'],
          proposal,
          doubt: doubt ?? 'We can’t tell what this column holds.',
        },
        isShared ? `Only one column can be “${options[meaning]}”. What is this one?` : undefined,
      );
    });
  }

  /** What each different value of a column means, an empty cell included. Look a cell up by its `valueKey`. */
  values<Meaning extends string>(
    column: { at: number; heading: string; tally: ValueTally },
    options: Record<Meaning, string>,
    propose: (key: string) => NoInfer<Meaning> | undefined,
  ): Map<string, Meaning | undefined> {
    const label = columnLabel(column.at, column.heading);
    if (column.tally.overflowed) {
      this.problem(`${label} has over ${MOST_VALUES} different values. Take it for something else.`);
      return new Map();
    }
    return new Map(
      [...column.tally.values].map(([key, { written, rows }]) => [
        key,
        this.decide('value', {
          name: `${columnName(column.at)}:${key}`,
          label: `${written ? `“${excerpt(written)}”` : 'An empty cell'} in ${label}`,
          options,
          samples: [counted(rows, 'row')],
          proposal: propose(key),
          doubt: 'What does this mean?',
        }),
      ]),
    );
  }

  problem(text: string): void {
    this.preview.problems.push(text);
  }

  private decide<Meaning extends string>(
    about: Choice['about'],
    { name, label, options, samples = [], proposal, doubt }: Question<Meaning>,
    conflict?: string,
  ): Meaning | undefined {
    const choice: Choice = {
      name,
      about,
      label,
      samples: samples.map(excerpt),
      options: Object.entries<string>(options).map(([value, words]) => ({ value, words })),
    };
    this.preview.choices.push(choice);
    const given = this.answers[name];
    if (given !== undefined && !Object.hasOwn(options, given)) {
      choice.doubt = `“${excerpt(given)}” is not one of the choices.`;
    } else if (conflict !== undefined || (given ?? proposal) === undefined) {
      choice.doubt = conflict ?? doubt ?? 'Please choose.';
    } else {
      Object.assign(choice, { proposal, answer: given });
      return (given as Meaning | undefined) ?? proposal;
    }
    return undefined;
  }
}

/** Columns are counted from 0 in code, and from 1 wherever a person reads or types them. */
export const columnName = (at: number): string => `column${at + 1}`;

const columnLabel = (at: number, heading: string): string =>
  heading ? `“${excerpt(heading)}”` : `Column ${at + 1}`;

/** Counts a column's different values as its rows go by, in bounded memory. */
export class ValueTally {
  readonly values = new Map<string, { written: string; rows: number }>();
  overflowed = false;

  add(cell: string, rows = 1): this {
    const key = valueKey(cell);
    const known = this.values.get(key);
    if (known) known.rows += rows;
    else if (this.values.size < MOST_VALUES) this.values.set(key, { written: cell, rows });
    else this.overflowed = true;
    return this;
  }
}
