import { describe, expect, it } from '@jest/globals';
import { readCodes } from '../../src/partners/stock/read-codes.js';
import { doubtsOf } from '../../src/tables/answers.js';
import { workbook } from '../support/workbook.js';

const terms = { valueCents: 1200, today: '2026-06-01' };

/** Each card in a few words, such as "A1001 pin 42 $25 2027-12-31", and the names of the open questions. */
async function read(list: string | Buffer, answers = {}, earlier = {}) {
  const { codes, preview } = await readCodes(list, terms, answers, earlier);
  const cards = codes.map(({ code, pin, link, valueCents, expiresOn }) =>
    [code, pin && `pin ${pin}`, link, valueCents !== 1200 && `$${valueCents / 100}`, expiresOn]
      .filter(Boolean)
      .join(' '),
  );
  return { cards, asks: Object.keys(doubtsOf(preview)) };
}

const [ONE, TWO] = ['6035710000001001', '6035710000001002'];
const [LINK, LINK_2] = ['https://till.example/gift/aB3x', 'https://till.example/gift/Ab3X'];
const number = (digits: number, format?: string) => ({ number: String(digits), format });

describe('a list that leaves no doubt', () => {
  it.each<[string | Buffer, string[]]>([
    ['Serial\nSER-1001\nThanks\nMaria', ['SER-1001']],
    [
      'Hi Sam,\n\nHere are the cards for January, as promised:\n\nTQ-88213\nTQ-88214\n\nTOTAL 2\n12.00\n\nThanks, and see you soon\nMaria\n503-555-0142\n(503) 555-0199\nwww.taqueria.example\nPortland, OR 97214\nSent from my iPhone',
      ['TQ-88213', 'TQ-88214'],
    ],
    ['> 1. AB-1001\n> 2. AB-1002\n> Cheers', ['AB-1001', 'AB-1002']],
    [
      '000123\n7783320000000000123\nab-12\n6035 7100 0000 1001',
      ['000123', '7783320000000000123', 'ab-12', '6035 7100 0000 1001'],
    ],
    ['K7M2PQ9R\nXKQPLMAE\n4TTB8CCD', ['K7M2PQ9R', 'XKQPLMAE', '4TTB8CCD']],
    ['GC-1001 - used\nGC-1002\nGC-1003 VOID', ['GC-1002']],
    [
      `Code;PIN;Value\n${ONE}.0;1111;12\n6.035.710.001;2222;12\nA1001;4,821;12\nA1002;３３３３;２５`,
      ['A1002 pin 3333 $25'],
    ],
    [`Gift cards\nGIFT_CARD_CODE\n${ONE}`, [ONE]],
    ['ALPHA\nBRAVO', ['ALPHA', 'BRAVO']],
    ['503-555-0142\n503-555-0143', ['503-555-0142', '503-555-0143']],
    [`Card Number,Code\n${ONE},4821`, [`${ONE} pin 4821`]],
    [`${ONE} PIN 4821\n${TWO} PIN: 0042`, [`${ONE} pin 4821`, `${TWO} pin 0042`]],
    [`Card 1: ${ONE} (PIN 4821) - $25, exp 12/27`, [`${ONE} pin 4821 $25 2027-12-31`]],
    [
      `Card: ${ONE}\nPIN: 4821\nValue: $25\n\nCard: ${TWO}\nPIN: 0042\nValue: $50`,
      [`${ONE} pin 4821 $25`, `${TWO} pin 0042 $50`],
    ],
    [`Card 999: ${ONE}\nCard 1000: ${TWO} (PIN 4821)`, [ONE, `${TWO} pin 4821`]],
    ['999. AB-1001\n1000. AB-1002', ['AB-1001', 'AB-1002']],
    ['Certificate 1001 - $25\nCertificate 1002 - $25', ['1001 $25', '1002 $25']],
    [`| Card | PIN |\n|---|---|\n| ${ONE} | 4821 |`, [`${ONE} pin 4821`]],
    [`Card number        PIN\n${ONE}   4821`, [`${ONE} pin 4821`]],
    [`${ONE},4821,$25\n${TWO},0042,$25`, [`${ONE} pin 4821 $25`, `${TWO} pin 0042 $25`]],
    [`Card Number,Promo Code,Balance\n${ONE},SPRING25,25`, [`${ONE} $25`]],
    [`Account Number,Card Number\n900012345678,${ONE}`, [ONE]],
    ['#,Code,Issued\n1,AB-1001,1/5/2026\n2,AB-1002,1/5/2026', ['AB-1001', 'AB-1002']],
    ['Code,Status\nA1001,Redeemed\nA1002,Void\nA1003,DEACTIVATED\nA1004,Active\nTotal,', ['A1004']],
    ['Code,Redeemed?\nA1001,yes\nA1002,no\nA1003,', ['A1002', 'A1003']],
    ['Code,Active\nA1001,TRUE\nA1002,FALSE', ['A1001']],
    ['Code,Redeemed on\nA1001,3/4/2026\nA1002,', ['A1002']],
    ['Code,Initial Value,Current Balance\nA1001,25,0\nA1002,25,10.50', ['A1002 $10.5']],
    [`XXXX-XXXX-XXXX-5678\n778332******3456\n•••• 5678\n...5678\n${ONE}`, [ONE]],
    [`7783 32XX XXXX 3456\n7783-32xx-xx12-3456\n${ONE}`, [ONE]],
    ['12/31/2027,2JPA-P2JP\nBest\nDee\nwww.cafe.example', ['2JPA-P2JP 2027-12-31']],
    ['Code;PIN\nA1001;4 821\nA1002;4.821\nA1003;4821', ['A1003 pin 4821']],
    ['Code,PIN\nA1001,****\nA1002,1234', ['A1002 pin 1234']],
    [`${LINK}\n${LINK_2}`, [LINK, LINK_2]],
    [`Hello!\n${LINK}\n${LINK_2}\nhttps://cafe.example/`, [LINK, LINK_2]],
    [
      workbook({
        Cards: [
          ['Card', 'Amount'],
          [{ text: 'View card', link: LINK }, '$25'],
        ],
      }),
      [`${LINK} $25`],
    ],
    [
      workbook({
        Cards: [
          ['Code', 'PIN'],
          ['A1001', number(42, '000')],
          ['A1002', number(917, '000')],
        ],
      }),
      ['A1001 pin 042', 'A1002 pin 917'],
    ],
    [
      workbook({ Cards: [['Certificate'], ...[997, 999, 1000, 1002, 1003].map((one) => [number(one)])] }),
      ['997', '999', '1000', '1002', '1003'],
    ],
    [
      workbook({
        Cards: [
          ['Code', 'Value'],
          ['A1001', number(25.5, '$0')],
          [number(6035710000001000, '0000 0000 0000 0000'), '5'],
        ],
      }),
      ['A1001 $25.5'],
    ],
    ['Code,PIN\nA1001,1111\nPIN,Code\n2222,A1002', ['A1001 pin 1111']],
    ['Code,PIN\nA1001,1111\nCode,PIN\nA1002,2222', ['A1001 pin 1111', 'A1002 pin 2222']],
  ])('%#', async (list, cards) => {
    expect(await read(list)).toEqual({ cards, asks: [] });
  });

  it.each([
    '2027-12-31T00:00:00Z',
    '2028-01-01T07:59:59Z',
    '12/27',
    '12/2027',
    'Dec 2027',
    'Dec-27',
    '2027-12',
    '31.12.2027',
  ])('expiring %s lasts to December 31, 2027', async (expiry) => {
    expect(await read(`Code,Expires\nA1001,${expiry}`)).toEqual({ cards: ['A1001 2027-12-31'], asks: [] });
  });
});

describe('a list in doubt gives no such card until it is answered', () => {
  const sheets = workbook({
    'December (already used)': [['OLD-1001'], ['OLD-1002']],
    January: [['NEW-1001']],
  });
  it.each<[string | Buffer, Record<string, string>, string[]]>([
    [
      'Code,Passcode,Price,Valid till\nA1001,4821,20,12/31/2027',
      { column2: 'pin', column3: 'ignore' },
      ['A1001 pin 4821 2027-12-31'],
    ],
    [`Card Number,SCV\n${ONE},482`, { column2: 'pin' }, [`${ONE} pin 482`]],
    [`Card Number,Code\n${ONE},K7M2-PQ9R-4TTB`, { column1: 'ignore', column2: 'code' }, ['K7M2-PQ9R-4TTB']],
    ['Order,Ref\n88120,K7M2PQ9R', { column1: 'ignore', column2: 'code' }, ['K7M2PQ9R']],
    ['PIN\n4821\n0042', { columns: '' }, []],
    ['Code,Balance\nA1001,1000', { column2: 'ignore' }, ['A1001']],
    [
      'Code,State\nA1001,On hold\nA1002,Sold',
      { 'column2:on hold': 'spent', 'column2:sold': 'good' },
      ['A1002'],
    ],
    ['AAA-1001 AAA-1002 AAA-1003', { spaces: 'cards' }, ['AAA-1001', 'AAA-1002', 'AAA-1003']],
    ['1001 1002 1003', { spaces: 'cards' }, ['1001', '1002', '1003']],
    [`${ONE} 4821`, { spaces: 'pin' }, [`${ONE} pin 4821`]],
    ['A1001,A1002', { column1: 'code', column2: 'more' }, ['A1001', 'A1002']],
    [`${ONE}/4821`, { spaces: 'pin' }, [`${ONE} pin 4821`]],
    ['6035 7100 0000 1001 4821', { spaces: 'pin' }, ['6035 7100 0000 1001 pin 4821']],
    [`${ONE}\n4821`, { line1: 'card', line2: 'ignore' }, [ONE]],
    ['GC-1001\nIt expires on 12/31/2027', { line1: 'ignore' }, []],
    ['Order number\n88121', { column1: 'code' }, ['88121']],
    ['1001-1010', { line1: 'ignore' }, []],
    ['tacotuesday\nThanks\nMaria', { line1: 'card', line3: 'ignore' }, ['tacotuesday']],
    ['Already used:\nA1001\nA1002', { line2: 'ignore', line3: 'ignore' }, []],
    ['$50 cards\nA1001\nA1002', { line2: 'ignore', line3: 'ignore' }, []],
    [`PIN: 1111\n${ONE}\nPIN: 2222\n${TWO}`, { line2: 'ignore', line4: 'ignore' }, []],
    ['Code,PIN\nA1001,42', { line2: 'ignore' }, []],
    ['Code,Expires\nA1001,12/31', { line2: 'card' }, ['A1001 2031-12-31']],
    ['Code,Amount\nA1001,25\nA1001,5', { line2: 'ignore', line3: 'card' }, ['A1001 $5']],
    ['Code,Status\nA1001,Active\nA1001,Redeemed', { line2: 'ignore' }, []],
    ['A1001\nA1002\nthe last one is already used', { line1: 'card', line2: 'ignore' }, ['A1001']],
    [sheets, { sheet: 'January' }, ['NEW-1001']],
  ])('%#', async (list, answers, cards) => {
    expect(await read(list)).toEqual({ cards: [], asks: Object.keys(answers) });
    expect((await read(list, answers)).cards).toEqual(cards);
  });

  it.each([
    ['\nMaria\n5035550143', 'line5'],
    ['8841920043\nSorry, 8841920043 was redeemed today', 'line3'],
    ['\nOn Nov 3, 2026, at 9:14 AM, Maria wrote:\n> 8841920007', 'line5'],
  ])('as with %j under good cards', async (rest, question) => {
    const cards = ['8841920041', '8841920042'];
    expect(await read([...cards, rest].join('\n'))).toEqual({ cards, asks: [question] });
  });

  it('as with a number in a mail that is unlike its codes', async () => {
    expect(await read('Your order\n48213\n\nK7M2-PQ9R\nX4TT-B8CC\nLove, Dee')).toEqual({
      cards: ['K7M2-PQ9R', 'X4TT-B8CC'],
      asks: ['line2'],
    });
  });
});

it('answers hold for the next list, wherever its columns stand, but not where they would mislead', async () => {
  const answers = { column2: 'pin', column3: 'status', 'column3:sold': 'good' };
  const { remembered } = await readCodes(`Card Number,SCV,Stage\n${ONE},482,Sold`, terms, answers);
  expect(await read(`Stage,Card Number,SCV,Value\nSOLD,${TWO},917,5`, {}, remembered)).toEqual({
    cards: [`${TWO} pin 917 $5`],
    asks: [],
  });
  const both = await readCodes(`Card Number,Code\n${ONE},K7M2-PQ9R`, terms, {
    column1: 'code',
    column2: 'pin',
  });
  expect((await read('Code\nK7M2-PQ9R', {}, both.remembered)).cards).toEqual(['K7M2-PQ9R']);
});
