import { partnerLimits } from '../../../src/club/partners.js';
import { until } from '../../support/until.js';
import type { Random } from '../random.js';
import { DAY_MS, dayOf } from './audit/calendar.js';
import { SPARE } from './audit/codes.js';
import {
  CLUB_CARD_CENTS,
  dollarsOf,
  type Batch,
  type Dealings,
  type ListedCard,
  type Payable,
} from './audit/trade.js';
import type { Club } from './club.js';
import { listForms, type ListForm } from './trade/lists.js';
import { Phone } from './trade/phone.js';
import { previewList } from './trade/upload.js';

export interface Partner {
  id: string;
  name: string;
  /** Its page at the desk. */
  path: string;
  /** One for each web process, if it has a counter. */
  phones: Phone[];
}

interface Terms {
  /** It has a counter, and the club makes its codes. Any other partner sends lists. */
  hasCounter: boolean;
  payable: Payable;
}

const GUESTS: Terms[] = [
  { hasCounter: false, payable: 'sent' },
  { hasCounter: true, payable: 'bought' },
  { hasCounter: false, payable: 'bought' },
  { hasCounter: true, payable: 'sent' },
];
const SPARES: Payable[] = ['redeemed', 'sent', 'bought'];

function termsOf(name: string, earlierBatches: number): Terms {
  if (name === 'CART') return { hasCounter: true, payable: 'redeemed' };
  if (name === SPARE) return { hasCounter: true, payable: SPARES[earlierBatches % SPARES.length] ?? 'sent' };
  const guest = Number(name.replace('GUEST', ''));
  return GUESTS[(guest - 1) % GUESTS.length] ?? { hasCounter: false, payable: 'bought' };
}

const fieldsOf = ({ costs: [cost], payable, lastDay = '' }: Batch): Record<string, string> => ({
  value: dollarsOf(CLUB_CARD_CENTS),
  cost: cost ? dollarsOf(cost.cents) : '',
  payable,
  expires: lastDay,
});

/** The partners by name, and how the operator gets their cards into stock. */
export class Partners {
  readonly all = new Map<string, Partner>();
  readonly dealings: Dealings = {
    batches: [],
    previews: [],
    closures: new Map(),
    cardEvents: [],
    payouts: [],
    closings: [],
  };
  private readonly batchPaths = new Map<Batch, string>();
  private lists = 0;
  private numbers = 0;

  constructor(
    private readonly club: Pick<Club, 'stack' | 'desk' | 'mailboxes' | 'diary'>,
    /** For who spends what. How many cards there are depends on timing, so this must not use up the other choices. */
    readonly random: Random,
  ) {}

  named(name: string): Partner {
    const partner = this.all.get(name);
    if (!partner) throw new Error(`There is no partner ${name}`);
    return partner;
  }

  pathOf(batch: Batch): string {
    return this.batchPaths.get(batch) ?? '';
  }

  /** Adds so many good cards, and before that the partner if it is new. Gives its id. */
  async stock(name: string, count: number): Promise<string> {
    if (termsOf(name, 0).hasCounter) {
      for (let left = count; left > 0; left -= partnerLimits.clubCodes)
        await this.makeCodes(this.newBatch(name, Math.min(left, partnerLimits.clubCodes)));
    } else {
      const form = listForms[this.lists++ % listForms.length] ?? listForms[0];
      this.club.diary.note(form.name);
      await this.addList(this.newBatch(name, count), form, { isTwice: this.lists % 2 === 0 });
    }
    return this.named(name).id;
  }

  /** For a partner that is in no package. */
  async stockUnsent(name: string, count: number, lastDay?: string): Promise<Batch> {
    const batch = Object.assign(this.newBatch(name, count), { lastDay });
    await this.addList(batch, listForms[0], { isTwice: false });
    return batch;
  }

  /** Marks it as closed, and replaces the cards that members hold. */
  async close(name: string): Promise<void> {
    const { desk, diary } = this.club;
    const { path } = this.named(name);
    this.dealings.closures.set(name, diary.now);
    await desk.post(`${path}/closure`);
    const { sent } = await desk.props<{ sent: number }>(path);
    await desk.post(`${path}/replacement`, { partner: await this.stock(SPARE, sent + 1) });
    // A card that was used up needed no new one.
    for (const spares of this.batchesOf(SPARE).slice(-1)) await this.withdraw(spares);
  }

  /** Takes what is left of it out of stock. */
  async withdraw(batch: Batch): Promise<void> {
    await this.club.desk.post(`${this.pathOf(batch)}/withdrawal`);
    batch.withdrawn = this.club.diary.now;
  }

  private batchesOf(name: string): Batch[] {
    return this.dealings.batches.filter(({ partner }) => partner === name);
  }

  private newBatch(partner: string, count: number): Batch {
    const [{ batches }, { diary }, earlier] = [this.dealings, this.club, this.batchesOf(partner).length];
    const { payable } = termsOf(partner, earlier);
    const date = diary.now;
    // The bistro's second list comes before its bill.
    const costs =
      partner === 'BISTRO' && earlier === 1 ? [] : [{ date, cents: 500 + ((batches.length * 37) % 301) }];
    const batch = { partner, date, count, listed: [], payable, costs };
    batches.push(batch);
    return batch;
  }

  private async makeCodes(batch: Batch): Promise<void> {
    const days = 2 * 365 + this.dealings.batches.indexOf(batch);
    batch.lastDay = dayOf(new Date(batch.date.getTime() + days * DAY_MS));
    const { path } = await this.findOrAdd(batch.partner);
    const form = { ...fieldsOf(batch), count: batch.count };
    this.batchPaths.set(batch, await this.club.desk.post(`${path}/club-codes`, form));
  }

  private async addList(batch: Batch, form: ListForm, { isTwice }: { isTwice: boolean }): Promise<void> {
    const { desk, diary } = this.club;
    const earlier = this.batchesOf(batch.partner).at(-2)?.listed.slice(-2) ?? [];
    batch.listed = Array.from({ length: batch.count }, () => this.newCard(batch.partner));
    const delivery = { cards: batch.listed, earlier, spent: this.newCard(batch.partner) };
    const { path } = await this.findOrAdd(batch.partner);
    const look = async (fresh: number): Promise<() => Promise<void>> => {
      const preview = await previewList(desk, path, form, delivery, fieldsOf(batch));
      this.dealings.previews.push({ list: `${form.name}, of ${batch.partner}`, shown: preview.fresh, fresh });
      return preview.addToStock;
    };

    const addToStock = await look(batch.count);
    await addToStock();
    if (isTwice) {
      // The file again, and then the button in the first tab.
      await look(0);
      await addToStock();
      diary.note('lists brought twice');
    }
    const known = new Set(this.batchPaths.values());
    const { batches } = await desk.props<{ batches: { id: string }[] }>(path);
    this.batchPaths.set(
      batch,
      batches.map(({ id }) => `/admin/batches/${id}`).find((one) => !known.has(one)) ?? '',
    );
  }

  /** With zeros at the start of its code, and now and then of its PIN. Some of the bistro's are worth more. */
  private newCard(partner: string): ListedCard {
    const number = ++this.numbers;
    return {
      code: `0035710${String(number).padStart(9, '0')}`,
      pin: String((number * 37) % 10_000).padStart(4, '0'),
      cents: partner === 'BISTRO' && number % 7 === 0 ? 1550 : CLUB_CARD_CENTS,
    };
  }

  private async findOrAdd(name: string): Promise<Partner> {
    const known = this.all.get(name);
    if (known) return known;
    const { desk, stack } = this.club;
    const path = await desk.post('/admin/partners', { name, category: 'carts' });
    const sites = termsOf(name, 0).hasCounter ? stack.sites : [];
    const phones = await Promise.all(
      sites.map((site, index) => this.setUpPhone(path, `${name.toLowerCase()}-phone${index + 1}`, site)),
    );
    const partner = { id: path.slice(path.lastIndexOf('/') + 1), name, path, phones };
    this.all.set(name, partner);
    return partner;
  }

  private async setUpPhone(partnerPath: string, cashier: string, site: string): Promise<Phone> {
    const { desk, mailboxes, diary } = this.club;
    const email = `${cashier}@partners.example.com`;
    await desk.post(`${partnerPath}/counter-invitation`, { email });
    const link = (): string => mailboxes.linkTo('/counter/invitation', email) ?? '';
    await until(`the invitation for ${email}`, () => link() !== '');
    const phone = new Phone(site);
    await phone.accept(new URL(link()));
    diary.note('phones set up');
    return phone;
  }
}
