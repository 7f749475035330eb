import { Injectable } from '@nestjs/common';
import { Not, type EntityManager } from 'typeorm';
import { counted } from '../../club/counted.js';
import { money } from '../../club/money.js';
import { Hold } from '../../database/restores/hold.service.js';
import type { RestoreStep, StepNote, StepReview } from '../../database/restores/restore-step.js';
import { LongWork } from '../../jobs/long-work.service.js';
import { LostCodes } from '../../partners/stock/lost-codes.service.js';
import { SENDING } from '../shipments.service.js';
import { LostPackages } from './lost-packages.service.js';
import { ReceiptWitness } from './receipt-witness.service.js';
import { Receipt } from './receipt.entity.js';
import { newestReceipt } from './receipts.service.js';

export const SENT_CARDS = 'cards';
export const SET_ASIDE = 'set-aside';

const inWords = new Intl.ListFormat('en-US');
const numbersOf = (receipts: Receipt[]): string =>
  `${receipts.length === 1 ? 'receipt' : 'receipts'} ${inWords.format(receipts.map(({ number }) => String(number)))}`;

/** No code goes out twice after a restore: either every receipt is taken back, or the stock is set aside. */
@Injectable()
export class SentCardsStep implements RestoreStep {
  readonly name = SENT_CARDS;
  readonly title = 'Cards that were sent';
  readonly order = 20;

  constructor(
    private readonly lostPackages: LostPackages,
    private readonly lostCodes: LostCodes,
    private readonly witness: ReceiptWitness,
    private readonly longWork: LongWork,
    hold: Hold,
  ) {
    hold.addStep(this);
  }

  async findLoss(manager: EntityManager): Promise<boolean> {
    await this.witness.compare();
    return this.knowsOfLoss(manager);
  }

  knowsOfLoss(manager: EntityManager): Promise<boolean> {
    return manager.existsBy(Receipt, { state: Not('settled') });
  }

  async review(manager: EntityManager): Promise<StepReview> {
    const awaited = await manager.find(Receipt, { where: { state: 'awaited' }, order: { number: 'ASC' } });
    const taken = await this.lostPackages.takenBack(manager);
    const newest = (await newestReceipt(manager))?.number;
    const stock = await this.lostCodes.inStock(manager);
    const total = (field: 'count' | 'cents'): number =>
      stock.reduce((sum, partner) => sum + partner[field], 0);

    const later = newest ? `any after receipt ${newest}` : 'any';
    const notes: StepNote[] = [
      {
        text: `Operators are mailed a receipt whenever cards leave. Look in your mail for ${awaited.length > 0 ? `${numbersOf(awaited)} and ` : ''}${later}, and give each one here.`,
      },
    ];
    if (taken.length > 0) notes.push({ text: `The cards of ${numbersOf(taken)} are recorded.` });
    if (awaited.length > 0) notes.push({ text: `Still missing: ${numbersOf(awaited)}.`, isLoss: true });
    notes.push(...(await this.unknownCodes(manager)), {
      text: `Without every receipt, any code in stock may have left. All of them (${counted(total('count'), 'code')}, worth ${money(total('cents'))}) are then set aside as the hold ends, and the overview says what to ask each partner for. Add new codes only after that, and no list that the club has had before.`,
    });
    // The number is part of the answer, so that a later receipt asks the question again.
    const complete = {
      [`through-${newest ?? 0}`]: newest ? `Receipt ${newest} is the newest` : 'There is no receipt',
    };
    return {
      notes,
      choices: { ...(awaited.length === 0 && complete), [SET_ASIDE]: 'One may be lost: set the stock aside' },
    };
  }

  async onRelease(transaction: EntityManager, answer: string | undefined): Promise<void> {
    await this.lostPackages.settle(transaction);
    if (answer === SET_ASIDE) await this.lostCodes.setAsideAfterRestore(transaction);
    // A run that was under way in the backup goes on.
    await this.longWork.request(transaction, SENDING);
  }

  private async unknownCodes(manager: EntityManager): Promise<StepNote[]> {
    const { length } = await this.lostPackages.unknownCodes(manager, await this.lostPackages.all(manager));
    if (length === 0) return [];
    return [
      {
        text: `${counted(length, 'sent code')} came from a list that is missing here. Add that list again now, and the cards go back into their holders’ wallets. Either way they are never sent again.`,
        link: { label: 'See partners', href: '/admin/partners' },
        isLoss: true,
      },
    ];
  }
}
