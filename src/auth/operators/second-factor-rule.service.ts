import { Injectable } from '@nestjs/common';
import { DataSource, IsNull, Not, type EntityManager } from 'typeorm';
import { Conflict } from '../../club/errors.js';
import { lockAccount } from '../account-records.js';
import { Account } from '../account.entity.js';
import { DeskRules } from './desk-rules.entity.js';

/** Whether every operator must have an authenticator app. `requireAccess` enforces it. */
@Injectable()
export class SecondFactorRule {
  constructor(private readonly database: DataSource) {}

  isOn(): Promise<boolean> {
    return this.database.manager.existsBy(DeskRules, { requiresSecondFactor: true });
  }

  /** While the rule is on, the operators whose password is still all that it takes to set an app up. */
  async unmetBy(): Promise<Account[]> {
    if (!(await this.isOn())) return [];
    return this.database.manager.find(Account, {
      where: { role: 'operator', totpSecret: IsNull(), passwordHash: Not(IsNull()) },
      order: { email: 'ASC' },
    });
  }

  /** Gives whether that changed anything. Only an operator who meets the rule may impose it. */
  async turnOn(transaction: EntityManager, operatorId: string): Promise<boolean> {
    const operator = await lockAccount(transaction, { id: operatorId });
    if (!operator?.totpSecret)
      throw new Conflict(
        'Set up your own app first',
        'The rule would close the desk to you too. Set up an authenticator app under Account, and try again.',
      );
    return change(transaction, true);
  }

  /** Gives whether that changed anything. */
  turnOff(transaction: EntityManager): Promise<boolean> {
    return change(transaction, false);
  }
}

async function change(transaction: EntityManager, on: boolean): Promise<boolean> {
  const { affected } = await transaction.update(
    DeskRules,
    { requiresSecondFactor: !on },
    { requiresSecondFactor: on },
  );
  return Boolean(affected);
}
