import type { EntityManager } from 'typeorm';
import { planLimits, type OfferedPlans } from '../club/plans.js';
import { PlanPrice } from './plan-price.entity.js';
import { lockPlans, type PricedPlan } from './priced-plans.js';
import { StoredPlan, type PlanFields } from './stored-plan.entity.js';

/**
 * Writes the plans of `src/club` into whatever the desk has not changed. So the tables alone say what is offered,
 * and each price that was ever in force has a row. A plan that has left `src/club` is retired.
 */
export async function adoptPlans(transaction: EntityManager, written: OfferedPlans): Promise<void> {
  const stored = await lockPlans(transaction);
  const isWritten = ({ id }: PricedPlan): boolean => written.some((plan) => plan.id === id);
  const staying = stored.filter(
    (plan) =>
      !plan.isRetired && (plan.isFromDesk || isWritten(plan) || plan.changedAtDesk.includes('isRetired')),
  );
  // Once the desk has set the order or the flag, it has set them for all plans, and so for any that comes later.
  const deskHasSet = (field: keyof PlanFields): boolean =>
    stored.some(({ changedAtDesk }) => changedAtDesk.includes(field));
  let offered = staying.length;

  for (const [index, { id, name, note, isPopular, months, cents }] of written.entries()) {
    const known = stored.find((plan) => plan.id === id);
    if (known?.isFromDesk) continue;
    const changedAtDesk = known?.changedAtDesk ?? [];
    const wantsPlace = !known || (known.isRetired && !changedAtDesk.includes('isRetired'));
    const getsPlace = wantsPlace && offered < planLimits.onOffer;
    if (getsPlace) offered++;
    const plan: StoredPlan = {
      id,
      name: known && changedAtDesk.includes('name') ? known.name : name,
      note: known && changedAtDesk.includes('note') ? known.note : note,
      isPopular: deskHasSet('isPopular') ? (known?.isPopular ?? false) : isPopular,
      position: deskHasSet('position') ? (known?.position ?? stored.length + index) : index,
      isRetired: wantsPlace ? !getsPlace : known.isRetired,
      isFromDesk: false,
      changedAtDesk,
    };
    await transaction.upsert(StoredPlan, plan, ['id']);
    if (!known || (!known.isPricedAtDesk && (known.cents !== cents || known.months !== months)))
      await transaction.insert(PlanPrice, { planId: id, months, cents, isFromDesk: false });
  }

  // The last plan on offer stays, even when it has left `src/club`.
  if (offered === 0) return;
  for (const { id } of stored.filter((plan) => !plan.isRetired && !staying.includes(plan)))
    await transaction.update(StoredPlan, id, { isRetired: true });
}
