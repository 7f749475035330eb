/**
 * What an operator or a script has said about a table, by the name of each choice: `sheet`, `headings`,
 * `column2`, `column4:redeemed`, `line7`, or a name that one kind of list has, such as `dateOrder`.
 */
export type TableAnswers = Record<string, string>;

/** One thing that had to be decided in order to read a table. */
export interface Choice {
  name: string;
  about: 'table' | 'column' | 'value';
  label: string;
  /** A few cells, or a count of rows, to decide by. */
  samples: string[];
  options: { value: string; words: string }[];
  /** What we would take it for. Missing when we can't tell. */
  proposal?: string;
  answer?: string;
  /** Set while this is an open question. It says why we ask. */
  doubt?: string;
}

/** How a list of people, members or cards was read. It is plain data, so it can be stored and sent to a page. */
export interface TablePreview {
  choices: Choice[];
  /** What is wrong with the choices as a whole, such as that no column holds the address. */
  problems: string[];
}

/** The meaning of a column that is not read. */
export const LEAVE_OUT = 'ignore';

/** A preview's form says here which sheet and headings it showed, since its other answers hold only for those. */
export const SHOWN_FIELD = 'shownTable';

export const tableShownBy = ({ sheet = '', headings = '' }: TableAnswers): string => `${headings} ${sheet}`;

export const openQuestions = ({ choices }: TablePreview): Choice[] => choices.filter(({ doubt }) => doubt);

/** Nothing may be stored from a table until this holds. */
export const isSettled = (preview: TablePreview): boolean =>
  preview.problems.length === 0 && openQuestions(preview).length === 0;

/** The answers that were taken, without those that fit nothing in the table. */
export const answersOf = ({ choices }: TablePreview): TableAnswers =>
  Object.fromEntries(choices.flatMap(({ name, answer }) => (answer === undefined ? [] : [[name, answer]])));
