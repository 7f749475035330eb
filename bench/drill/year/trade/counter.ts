import { until } from '../../../support/until.js';
import { partnerOf } from '../audit/codes.js';
import type { CardDeed } from '../audit/trade.js';
import type { Club } from '../club.js';
import type { OpenCard, Phone } from './phone.js';

/** As a slow disk would, it holds up the writing of redemptions: until two wait, or for ten seconds. */
const STALL = `DO $$ BEGIN
  LOCK TABLE redemptions IN SHARE MODE;
  FOR turn IN 1..2000 LOOP
    EXIT WHEN (SELECT count(*) FROM pg_locks WHERE NOT granted) >= 2;
    PERFORM pg_sleep(0.005);
  END LOOP;
END $$`;
const IS_STALLED = `SELECT FROM pg_locks WHERE relation = 'redemptions'::regclass AND mode = 'ShareLock' AND granted`;

export const codeOf = (card: string): string => card.slice(card.indexOf('-') + 1);

/** A good card at its partner's counter. All that the phones are told of it goes into the diary. */
export class CardAtCounter {
  private constructor(
    private readonly club: Club,
    readonly name: string,
    private readonly phone: Phone,
    readonly open: OpenCard,
  ) {}

  /** Gives nothing when the card is refused. */
  static async show(club: Club, card: string): Promise<CardAtCounter | undefined> {
    const { partners, diary } = club;
    const { phones } = partners.named(partnerOf(card));
    const phone = phones[partners.random.below(phones.length)];
    if (!phone) throw new Error(`${card} has no counter`);
    const { told, open } = await phone.type(codeOf(card));
    partners.dealings.cardEvents.push({ card, date: diary.now, kind: 'shown', told });
    return open && new CardAtCounter(club, card, phone, open);
  }

  /** Between a quarter and three quarters of what was left when it was shown. */
  somePart(): number {
    return Math.ceil((this.open.leftCents * (250 + this.club.partners.random.below(500))) / 1000);
  }

  /** Gives the redemption's path, if the amount was taken. */
  async take(cents: number, { isNewOrder = false } = {}): Promise<string | undefined> {
    const { told, path } = await this.phone.take(isNewOrder ? { id: this.open.id } : this.open, cents);
    this.log({ kind: 'ordered', orders: [{ cents, told, path }] });
    return path;
  }

  /** The first answer never reaches the phone, and the cashier presses again. */
  async takeAfterLostAnswer(cents: number): Promise<void> {
    await this.phone.take(this.open, cents);
    await this.take(cents);
  }

  /** Both phones take from it, and neither can finish until the other has begun. */
  async race(amounts: [number, number]): Promise<void> {
    const { stack, partners } = this.club;
    const { phones } = partners.named(partnerOf(this.name));
    const takeOnBoth = async (): Promise<void> => {
      await until('redemptions to stall', async () => (await stack.sql(IS_STALLED)).length > 0, {
        everyMs: 2,
      });
      const orders = phones.map(async (phone, index) => {
        const cents = amounts[index] ?? 0;
        return { cents, told: (await phone.take({ id: this.open.id }, cents)).told };
      });
      this.log({ kind: 'ordered', orders: await Promise.all(orders) });
    };
    await Promise.all([stack.sql(STALL), takeOnBoth()]);
  }

  /** With a double tap. */
  async undo(path: string, cents: number): Promise<void> {
    await Promise.all([this.phone.undo(path), this.phone.undo(path)]);
    this.log({ kind: 'undone', cents });
  }

  async undoAtDesk(path: string, cents: number): Promise<void> {
    await this.club.desk.post(`${path.replace('/counter/', '/admin/')}/undo`);
    this.log({ kind: 'undone', cents });
  }

  async replaceFrom(partnerId: string): Promise<void> {
    this.log({ kind: 'replaced' });
    await this.club.desk.post(`/admin/cards/${this.open.id}/replacement`, { partner: partnerId });
  }

  private log(deed: CardDeed): void {
    this.club.partners.dealings.cardEvents.push({ ...deed, card: this.name, date: this.club.diary.now });
  }
}
