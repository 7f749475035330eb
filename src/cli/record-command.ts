import type { INestApplicationContext } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Activity, type NewLine } from '../activity/activity.service.js';
import type { ActivityKey } from '../activity/wording.js';

/** Writes the line under Activity that the desk would have written for the same action. */
export const recordCommand = <Key extends ActivityKey>(
  app: INestApplicationContext,
  transaction: EntityManager,
  line: NewLine<Key>,
): Promise<void> => app.get(Activity).record(transaction, { kind: 'command' }, line);
