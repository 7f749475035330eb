import { expect, it } from '@jest/globals';
import { answersOf, isSettled } from '../../src/club/table-preview.js';
import { answersIn, answersInFlags, doubtsOf } from '../../src/tables/answers.js';
import { readDate } from '../../src/tables/dates.js';
import { Questions, ValueTally } from '../../src/tables/questions.js';

function read(answers: Record<string, string>) {
  const questions = new Questions(answers);
  const columns = questions.columns(
    [
      { heading: 'Mail', cells: ['a@example.com'], proposal: 'email' },
      { heading: 'State', cells: ['Active', 'On  hold'] },
    ],
    { email: 'Email', status: 'Status' },
  );
  const tally = new ValueTally().add('Active').add('On  hold').add('ACTIVE');
  const values =
    columns[1] === 'status' &&
    questions.values({ at: 1, heading: 'State', tally }, { yes: 'Yes', no: 'No' }, (key) =>
      key === 'active' ? 'yes' : undefined,
    );
  return { columns, values: values && Object.fromEntries(values), preview: questions.preview };
}

it('a doubt stays open until it is answered, and an answer can raise the next', () => {
  expect(doubtsOf(read({}).preview)).toEqual({
    column2:
      '“State”: We can’t tell what this column holds. Answer “column2” with one of: email, status, ignore.',
  });
  expect(Object.keys(doubtsOf(read({ column2: 'status' }).preview))).toEqual(['column2:on hold']);
  const { values, preview } = read({ column2: 'status', 'column2:on hold': 'no', column9: 'email' });
  expect([values, isSettled(preview)]).toEqual([{ active: 'yes', 'on hold': 'no' }, true]);
  expect(answersOf(preview)).toEqual({ column2: 'status', 'column2:on hold': 'no' });
});

it('an answer that is no choice, and a column that lost its meaning to another, are asked about', () => {
  expect(read({ column1: 'constructor', column2: 'ignore' }).columns).toEqual([undefined, 'ignore']);
  expect(read({ column2: 'email' }).columns).toEqual([undefined, 'email']);
});

it('answers are the same from a form, a script and flags', () => {
  const answers = { headings: '2', column2: 'status', 'column2:a=b c': 'no', sheet: 'x=y' };
  const fields = {
    headings: 2,
    column1: '',
    column2: 'status',
    'column2:A=B  c': 'no',
    sheet: 'x=y',
    a: '1',
  };
  expect(answersIn(fields)).toEqual(answers);
  expect(answersInFlags(['headings=2', 'column2=status', 'column2:A=B c=no', 'sheet=x=y'])).toEqual(answers);
  expect(answersInFlags(['colum2=status'])).toBeUndefined();
});

it('a form’s answers about columns do not carry over to another sheet or other headings', () => {
  const form = { shownTable: '2 May', sheet: 'May', headings: '2', column1: 'email' };
  expect(answersIn(form)).toEqual({ sheet: 'May', headings: '2', column1: 'email' });
  expect(answersIn({ ...form, headings: '3' })).toEqual({ sheet: 'May', headings: '3' });
  expect(answersIn({ ...form, sheet: 'June' })).toEqual({ sheet: 'June' });
});

it.each([
  ['2025-03-04 10:15:00.123456 +0000 UTC', 'portland', '2025-03-04T10:15:00.123Z'],
  ['Tue Mar 04 2025 02:15:00 GMT-0800 (Pacific Standard Time)', 'utc', '2025-03-04T10:15:00.000Z'],
  ['2025-03-04 10:15', 'utc', '2025-03-04T10:15:00.000Z'],
  ['2025-03-04 10:15', 'portland', '2025-03-04T18:15:00.000Z'],
] as const)('%s, where no zone means %s, is %s', (cell, zoneless, instant) => {
  expect(readDate(cell, 'month-first', zoneless)?.toISOString()).toBe(instant);
});
