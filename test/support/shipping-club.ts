import { expect } from '@jest/globals';
import { portlandInstant } from '../../src/club/calendar.js';
import { lastDue, schedules } from '../../src/jobs/schedules.js';
import { Schedules } from '../../src/jobs/schedules.service.js';
import type { PageProps } from '../../views/pages/index.js';
import { eventually } from './eventually.js';
import { membershipAt } from './members.js';
import { usePayingClub } from './paying.js';
import { PACKAGE, packingEnds, pick } from './shipments.js';

/** A paying club whose shipments leave by the clock. Times are Portland's, as `2032-01-15T08:00`. */
export function useShippingClub() {
  const club = usePayingClub();
  const { site, desk, clock, stripe } = club;

  function goTo(time: string) {
    clock.moveTo(portlandInstant(time));
    stripe.catchUp();
  }

  /** Waits until the worker has looked at the clock, and started what is due. */
  const tick = () =>
    eventually(async () => {
      await site.app.get(Schedules).runDue();
      const dueAt = lastDue(schedules.shipments, clock.now());
      expect(
        await site.sql(`SELECT FROM schedule_runs WHERE name = 'shipments' AND due_at = $1`, [dueAt]),
      ).not.toEqual([]);
    });

  /** Moves the clock, and waits for all that then leaves by itself. No webhook is delivered. */
  async function passTo(time: string) {
    goTo(time);
    await tick();
    await packingEnds(site);
    await site.mailSettled();
  }

  async function approve(month: string, partners: { id: string }[]) {
    await pick(desk, `/admin/shipments/${month}`, partners);
    await desk.post(`/admin/shipments/${month}/approval`).expect(200);
  }

  return {
    ...club,
    goTo,
    tick,
    passTo,
    approve,
    /** Waits until a call to Stripe has failed. */
    stripeFails: () =>
      eventually(async () =>
        expect(await site.sql('SELECT FROM stripe_tasks WHERE done_at IS NULL AND attempts > 0')).not.toEqual(
          [],
        ),
      ),
    /** The months, by name, whose packages reached this mailbox. */
    packagesOf: ({ email }: { email: string }) =>
      site.inbox
        .all(email)
        .filter(({ subject }) => PACKAGE.test(subject))
        .map(({ subject }) => subject.split(' ')[1]),
    told: async (person: { path: string }) => (await membershipAt(desk, person)).summary,
    shipmentPage: (month: string) =>
      desk.props<PageProps<'admin/shipments/shipment'>>(`/admin/shipments/${month}`),
    readiness: async () => (await desk.props<PageProps<'admin/overview/overview'>>('/admin')).readiness,
  };
}
