import { Injectable } from '@nestjs/common';
import { Like, type EntityManager } from 'typeorm';
import { counted } from '../../club/counted.js';
import { ENCRYPTED_PREFIX } from '../../database/cipher.js';
import { KeyLoss, type KeyLossStep } from '../../database/key-loss.service.js';
import { Account } from '../account.entity.js';
import { Accounts } from '../accounts/accounts.service.js';

const UNDER_THE_KEY = { totpSecret: Like(`${ENCRYPTED_PREFIX}%`) };

/** An authenticator app whose key went with the data key would lock its owner out. */
@Injectable()
export class LostApps implements KeyLossStep {
  constructor(
    private readonly accounts: Accounts,
    keyLoss: KeyLoss,
  ) {
    keyLoss.addStep(this);
  }

  async losses(manager: EntityManager): Promise<string[]> {
    const count = await manager.countBy(Account, UNDER_THE_KEY);
    return count > 0
      ? [`${counted(count, 'authenticator app')}. Each owner is told, and can set one up again.`]
      : [];
  }

  async mend(transaction: EntityManager): Promise<void> {
    for (const { id } of await transaction.findBy(Account, UNDER_THE_KEY))
      await this.accounts.removeSecondFactor(transaction, id);
  }
}
