import { In, Not, type EntityManager } from 'typeorm';
import { emailKinds, emailOfKind, type EmailKind } from '../../views/emails/index.js';
import { OutboxMail } from './outbox-mail.entity.js';

const farewellKinds = emailKinds.filter((kind) => emailOfKind(kind).farewell);

export const isFarewell = (kind: EmailKind): boolean => farewellKinds.includes(kind);

/** A farewell's row is the last record of an erased address, so it is deleted once it no longer waits. */
export async function deleteFinishedFarewell(manager: EntityManager, id: string): Promise<void> {
  await manager.delete(OutboxMail, { id, kind: In(farewellKinds), state: Not('waiting' as const) });
}
