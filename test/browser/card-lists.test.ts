import { describe, expect, it } from '@jest/globals';
import type { Page } from 'playwright';
import { signIn } from '../support/accounts.js';
import { expectAccessible, PHONE, toast, useBrowser, withAndWithoutScripts } from '../support/browser.js';
import { useDesk } from '../support/desk.js';
import { addPartner, codesOf } from '../support/partners.js';
import { button, heading } from '../support/screen.js';
import { useSite } from '../support/site.js';
import { workbook } from '../support/workbook.js';

const site = useSite();
const desk = useDesk(site);
const browser = useBrowser(site);

interface List {
  name: string;
  /** Codes are unique in the club, so each run of a list has its own number in them. */
  list: (run: number) => string | Buffer;
  value?: string;
  /** Each round's questions, by their labels. */
  rounds: Record<string, string>[];
  stock: (run: number) => object[];
}

const lists: List[] = [
  {
    name: 'a bakery’s forwarded mail',
    list: (run) =>
      `---------- Forwarded message ---------\nFrom: Odile <odile@crumb.example>\nDate: Tue, Dec 8, 2026 at 4:12 PM\nSubject: certs for the club\n\nMorning! Three this time, sorry for the wait.\n\nCertificate #${run}0417 - $15\nCertificate #${run}0418 - $15\nCertificate #${run}0421 - $20\n\nOur invoice is\nINV-2291\n\nxo\nOdile\nCrumb & Co. | 2210 NE Alberta St\n971.555.0188`,
    rounds: [{ 'Line 13': 'Leave it out' }],
    stock: (run) => [
      { code: `${run}0417`, valueCents: 1500 },
      { code: `${run}0418`, valueCents: 1500 },
      { code: `${run}0421`, valueCents: 2000 },
    ],
  },
  {
    name: 'a till’s liability report, saved by Excel',
    list: (run) =>
      Buffer.from(
        `Café Señora - Gift Card Liability,,,,,\r\nAs of 12/01/2026,,,,,\r\n,,,,,\r\nGift Card #,Date Sold,Sold By,Original Amount,Remaining,Card State\r\n="0${run}4400918273",11/02/2026,Inés,$25.00,$25.00,Open\r\n="0${run}4400918281",11/02/2026,Inés,$25.00,$0.00,Closed\r\n="0${run}4400918299",11/03/2026,Teo,$25.00,$18.75,Open\r\n="0${run}4400918307",11/03/2026,Teo,$25.00,$25.00,Frozen\r\nGrand Total,,,$100.00,$68.75,\r\n`,
        'latin1',
      ),
    rounds: [
      {
        '“Sold By”': 'Leave out',
        '“Open” in': 'Good to send',
        '“Closed” in': 'Leave the card out',
        '“Frozen” in': 'Leave the card out',
      },
    ],
    stock: (run) => [
      { code: `0${run}4400918273`, valueCents: 2500 },
      { code: `0${run}4400918299`, valueCents: 1875 },
    ],
  },
  {
    name: 'a brewery’s workbook with a sheet of instructions',
    list: (run) =>
      workbook({
        'Read me': [['Scratch the panel for the EAN.'], ['Questions? Ask at the bar.']],
        'Batch 7': [
          ['Plastic no.', 'EAN', 'Good thru'],
          [`6280${run}55500012345`, { number: '731', format: '0000' }, '06/2099'],
          [`6280${run}55500012352`, { number: '5518', format: '0000' }, 'Feb 2096'],
          [`6280${run}55500012360`, { number: '9004', format: '0000' }, 'Mar 2021'],
        ],
      }),
    value: '12',
    rounds: [{ Sheet: 'Batch 7' }, { '“Plastic no.”': 'The code', '“EAN”': 'The PIN' }],
    stock: (run) => [
      { code: `6280${run}55500012345`, pin: '0731', expiresOn: '2099-06-30', valueCents: 1200 },
      { code: `6280${run}55500012352`, pin: '5518', expiresOn: '2096-02-29', valueCents: 1200 },
    ],
  },
  {
    name: 'a cart’s text message of links',
    list: (run) =>
      `hey its Bao from the dumpling cart\nhttps://pay.example/g/${run}Zk81hQ\nhttps://pay.example/g/${run}mW27cX\nlmk if they work, menu is at\nhttps://social.example/baocart`,
    value: '10',
    rounds: [{ 'Line 5': 'Leave it out' }],
    stock: (run) =>
      ['Zk81hQ', 'mW27cX'].map((end) => ({ code: '', link: `https://pay.example/g/${run}${end}` })),
  },
  {
    name: 'a pizzeria’s cells, pasted inside its mail',
    list: (run) =>
      `Hi all,\nHere you go, straight from the back office, enjoy.\n\nVoucher\tAmount\tVoided\nPZ${run}-9F3K\t20\t\nPZ${run}-2LQ8\t20\tx\nPZ${run}-7HHD\t20\t\n\nCiao,\nGia`,
    rounds: [],
    stock: (run) => ['9F3K', '7HHD'].map((end) => ({ code: `PZ${run}-${end}`, valueCents: 2000 })),
  },
];

async function expectUsable(page: Page, withScripts: boolean) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(PHONE.width);
  if (withScripts) await expectAccessible(page);
}

describe.each(withAndWithoutScripts)('$mode', ({ javaScriptEnabled }) => {
  const run = javaScriptEnabled ? 1 : 2;

  it.each(lists)(
    'the stock holds exactly the good cards of $name',
    async ({ list, value = '', rounds, stock }) => {
      const partner = await addPartner(site);
      const page = await browser.newPage({ javaScriptEnabled, viewport: PHONE });
      await signIn(page, desk.operator());
      await page.goto(`${partner.path}/cards`);
      const source = list(run);
      if (typeof source === 'string') await page.getByLabel(/^Codes/).fill(source);
      else
        await page
          .getByLabel('Or a file')
          .setInputFiles({ name: 'cards', mimeType: 'text/plain', buffer: source });
      await page.getByLabel('Value of each card').first().fill(value);
      await button(page, 'Preview').click();

      for (const answers of rounds) {
        for (const [question, label] of Object.entries(answers))
          await page.locator('.choice--open').getByLabel(question).selectOption({ label });
        await expectUsable(page, javaScriptEnabled);
        expect(await button(page, 'Add to stock').count()).toBe(0);
        await button(page, 'Use these answers').click();
      }
      await heading(page, /^\d new codes, worth/).waitFor();
      await expectUsable(page, javaScriptEnabled);
      await button(page, 'Add to stock').click();
      await toast(page, `Added ${stock(run).length} codes`).waitFor();
      expect(await codesOf(site, partner.id)).toMatchObject(stock(run));
    },
  );
});
