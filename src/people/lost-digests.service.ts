import { Injectable } from '@nestjs/common';
import { IsNull, type EntityManager } from 'typeorm';
import { counted } from '../club/counted.js';
import { KeyLoss, type KeyLossStep } from '../database/key-loss.service.js';
import { DoNotMail } from '../mail/do-not-mail/do-not-mail.service.js';
import { Listing } from '../mail/do-not-mail/listing.entity.js';
import { ErasedAddress } from './erased-address.entity.js';

/** Addresses that the club knows only by a digest are forgotten with the data key. */
@Injectable()
export class LostDigests implements KeyLossStep {
  constructor(
    private readonly doNotMail: DoNotMail,
    keyLoss: KeyLoss,
  ) {
    keyLoss.addStep(this);
  }

  async losses(manager: EntityManager): Promise<string[]> {
    const erased = await manager.count(ErasedAddress);
    const listed = await manager.countBy(Listing, { email: IsNull(), liftedAt: IsNull() });
    return [
      erased &&
        `The memory of ${counted(erased, 'erased address', 'erased addresses')}, which an old list could bring back.`,
      listed &&
        `${counted(listed, 'entry', 'entries')} of the do-not-mail list, for addresses that the club no longer has.`,
    ].filter((loss) => loss !== 0);
  }

  async mend(transaction: EntityManager): Promise<void> {
    await transaction.query('DELETE FROM erased_addresses; DELETE FROM former_addresses');
    await this.doNotMail.digestAgain(transaction);
  }
}
