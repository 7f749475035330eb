import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Settings } from '../config/settings.js';
import { DataKey } from './data-key.js';

/** What a module keeps under the data key. */
export interface KeyLossStep {
  /** It needs the other modules' rows as they were. */
  isFirst?: true;
  /** What would be lost, a sentence each, for whoever has to agree to it. */
  losses(manager: EntityManager): Promise<string[]>;
  /** Leaves the module working under the new key, which is already in use. */
  mend(transaction: EntityManager): Promise<unknown>;
}

/** Gives up a data key that no secret opens. */
@Injectable()
export class KeyLoss {
  private readonly steps: KeyLossStep[] = [];

  constructor(
    private readonly database: DataSource,
    private readonly dataKey: DataKey,
    private readonly settings: Settings,
  ) {}

  addStep(step: KeyLossStep): void {
    if (step.isFirst) this.steps.unshift(step);
    else this.steps.push(step);
  }

  async losses(): Promise<string[]> {
    return (await Promise.all(this.steps.map((step) => step.losses(this.database.manager)))).flat();
  }

  /** Gives false, and changes nothing, when the secrets open the key after all. */
  replaceKey(): Promise<boolean> {
    return this.database.transaction(async (transaction) => {
      if (!(await this.dataKey.replaceIfLocked(transaction, this.settings.secrets))) return false;
      for (const step of this.steps) await step.mend(transaction);
      return true;
    });
  }
}
