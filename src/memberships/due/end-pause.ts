import type { EntityManager } from 'typeorm';
import { Membership } from '../membership.entity.js';

/**
 * The one way to end a locked member's pause, since the rule of who is due needs its dates. Does nothing without one.
 * A pause that has passed its end date ended then, however late the club comes to it.
 */
export async function endPause(transaction: EntityManager, membershipId: string, at: Date): Promise<void> {
  await transaction.query(
    `INSERT INTO past_pauses (membership_id, paused_at, resumed_at)
     SELECT id, paused_at, least($2, pause_ends_at) FROM memberships WHERE id = $1 AND paused_at IS NOT NULL`,
    [membershipId, at],
  );
  await transaction.update(Membership, membershipId, {
    pausedAt: null,
    pauseEndsAt: null,
    pauseEndTold: false,
  });
}
