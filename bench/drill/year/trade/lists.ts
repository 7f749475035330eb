import { workbook } from '../../../../test/support/workbook.js';
import { dollarsOf, type ListedCard } from '../audit/trade.js';

/** What a partner has to send. */
export interface Delivery {
  cards: ListedCard[];
  /** Cards that it has sent before, and lists again. */
  earlier: ListedCard[];
  /** One that it has already taken at its own till, and that must reach no member. */
  spent: ListedCard;
}

export interface ListForm {
  /** What such lists are counted as. */
  name: string;
  /** Text to paste, or a file. */
  write: (delivery: Delivery) => string | File;
  /** The operator's answer to each question that the preview may ask. */
  answers?: Record<string, string>;
}

const lines = (rows: string[][], separator: string): string =>
  rows.map((cells) => `${cells.join(separator)}\r\n`).join('');

/** The ways in which restaurants send their cards. */
export const listForms: [ListForm, ...ListForm[]] = [
  {
    name: 'lists from a till',
    write({ cards, earlier, spent }) {
      const row = ({ code, pin, cents }: ListedCard, status = 'Active'): string[] => [
        code,
        pin,
        '$25.00',
        `$${dollarsOf(cents)}`,
        status,
      ];
      const rows = [
        ['Gift card report', '', '', '', ''],
        [''],
        ['Card Number', 'PIN', 'Initial Value', 'Current Balance', 'Status'],
        ...earlier.map((card) => row(card)),
        row(spent, 'Redeemed'),
        ...cards.map((card) => row(card)),
        ['Total', '', '', '', ''],
      ];
      return new File([`\uFEFF${lines(rows, ',')}`], 'Gift card report (2).csv');
    },
  },

  {
    name: 'lists in a mail',
    write: ({ cards, spent }) =>
      [
        'Hi Sam,\n\nHere are the cards, as promised:\n',
        ...cards.map(({ code, pin, cents }, at) => `Card ${at + 1}: ${code} (PIN ${pin}) - $${cents / 100}`),
        `XXXX-XXXX-XXXX-${spent.code.slice(-4)}`,
        '\nThanks, and see you soon\nMaria\n(503) 555-0199\nwww.bistro.example\nSent from my iPhone',
      ].join('\n'),
  },

  {
    name: 'lists with semicolons',
    write({ cards, spent }) {
      const row = ({ code, pin, cents }: ListedCard, usedOn = ''): string[] => [
        ` ${code} `,
        pin,
        dollarsOf(cents).replace('.', ','),
        usedOn,
      ];
      const rows = [
        ['Café cards'],
        ['Card Number', 'SCV', 'Value', 'Redeemed on'],
        ...[...cards, ...cards.slice(0, 1)].map((card) => row(card)),
        row(spent, '24.12.2030'),
        ['', '', '', ''],
      ];
      return new File([Buffer.from(lines(rows, ';'), 'latin1')], 'cartes.csv');
    },
    answers: { column2: 'pin' },
  },

  {
    name: 'lists in a workbook',
    write({ cards, earlier, spent }) {
      const rows = [...earlier, ...cards].map(({ code, pin, cents }) => [
        code,
        { number: String(Number(pin)), format: '0000' },
        { number: String(cents / 100), format: '$0.00' },
      ]);
      const headings = ['Code', 'PIN', 'Amount'];
      const sheets = {
        'Last year (used)': [headings, [spent.code, spent.pin, '12']],
        // A spreadsheet keeps only 15 digits of a number.
        New: [headings, ...rows, [{ number: '6.03571000000999E+15' }, spent.pin, '12']],
      };
      return new File([new Uint8Array(workbook(sheets))], 'Cards.xlsx');
    },
    answers: { sheet: 'New' },
  },

  {
    name: 'lists in Unicode text',
    write({ cards, spent }) {
      const headings = ['PIN', 'Gift card code', 'Balance'];
      const rows = [{ ...spent, cents: 0 }, ...cards].map(({ code, pin, cents }) => [
        pin,
        code,
        dollarsOf(cents),
      ]);
      // The headings come again where a second page began.
      const text = lines([headings, ...rows.slice(0, 3), headings, ...rows.slice(3)], '\t');
      return new File([Buffer.from(`\uFEFF${text}`, 'utf16le')], 'cards.txt');
    },
  },
];
