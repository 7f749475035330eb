import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Conflict, Invalid, NotFound } from '../club/errors.js';
import { planLimits, type Plan, type PlanId } from '../club/plans.js';
import { PlanPrice } from './plan-price.entity.js';
import { lockPlans, onOffer, readPlans, type PricedPlan } from './priced-plans.js';
import { StoredPlan, type PlanFields } from './stored-plan.entity.js';

export type NewPlan = Pick<Plan, 'name' | 'months' | 'cents' | 'note'>;
export type PlanChanges = Partial<Pick<Plan, 'name' | 'cents' | 'note'>>;

/**
 * What an owner does with plans. Each verb gives the plan, or null when nothing changed. Call
 * `CurrentOffer.refresh` once its transaction has committed.
 */
@Injectable()
export class Plans {
  constructor(private readonly database: DataSource) {}

  /** Every price that was ever in force, newest first. */
  prices(manager: EntityManager = this.database.manager): Promise<PlanPrice[]> {
    return manager.find(PlanPrice, { order: { id: 'DESC' } });
  }

  /** A present or past price with this amount and length. One that is on offer today comes first, then the newest. */
  async matching(
    { cents, months }: Pick<Plan, 'cents' | 'months'>,
    manager: EntityManager = this.database.manager,
  ): Promise<PlanPrice | undefined> {
    const rows = await manager.find(PlanPrice, { where: { cents, months }, order: { id: 'DESC' } });
    const today = onOffer(await readPlans(manager)).find(
      (plan) => plan.cents === cents && plan.months === months,
    );
    return rows.find(({ planId }) => planId === today?.id) ?? rows[0];
  }

  /** Keeps other changes out until the transaction ends. */
  async lock(transaction: EntityManager, id: PlanId): Promise<{ plan: PricedPlan; all: PricedPlan[] }> {
    const all = await lockPlans(transaction);
    const plan = all.find((each) => each.id === id);
    if (!plan) throw new NotFound();
    return { plan, all };
  }

  async add(transaction: EntityManager, { name, note, months, cents }: NewPlan): Promise<Plan> {
    const all = await lockPlans(transaction);
    refuseSameName(all, name);
    refuseOneTooMany(all);
    const plan = { id: newId(all, name), name, note, isPopular: false };
    await transaction.insert(StoredPlan, {
      ...plan,
      position: Math.max(...all.map(({ position }) => position)) + 1,
      isRetired: false,
      isFromDesk: true,
      changedAtDesk: [],
    });
    await transaction.insert(PlanPrice, { planId: plan.id, months, cents, isFromDesk: true });
    return { ...plan, months, cents };
  }

  /** A field that is given as it stands does not count as changed, and so still follows `src/club`. */
  async change(transaction: EntityManager, id: PlanId, changes: PlanChanges): Promise<Plan | null> {
    const { plan, all } = await this.lock(transaction, id);
    const { name = plan.name, note = plan.note, cents = plan.cents } = changes;
    if (name === plan.name && note === plan.note && cents === plan.cents) return null;
    if (name !== plan.name) {
      refuseSameName(all, name, plan);
      await setAtDesk(transaction, plan, 'name', name);
    }
    if (note !== plan.note) await setAtDesk(transaction, plan, 'note', note);
    if (cents !== plan.cents)
      await transaction.insert(PlanPrice, { planId: id, months: plan.months, cents, isFromDesk: true });
    return { ...plan, name, note, cents };
  }

  /** Puts it at this place among the plans on offer, counted from 1. */
  async move(transaction: EntityManager, id: PlanId, place: number): Promise<Plan | null> {
    const { plan, all } = await this.lock(transaction, id);
    const offered = onOffer(all);
    const order = offered.filter((each) => each !== plan).toSpliced(place - 1, 0, plan);
    if (plan.isRetired || order.indexOf(plan) === offered.indexOf(plan)) return null;
    for (const [position, each] of [...new Set([...order, ...all])].entries())
      await setAtDesk(transaction, each, 'position', position);
    return plan;
  }

  /** Makes it the one that is flagged as most popular, and selected at first. */
  async feature(transaction: EntityManager, id: PlanId): Promise<Plan | null> {
    const { plan, all } = await this.lock(transaction, id);
    if (plan.isRetired || plan.isPopular) return null;
    for (const each of all) await setAtDesk(transaction, each, 'isPopular', each === plan);
    return plan;
  }

  /** Nobody new can choose it. Those who pay for it go on. */
  async retire(transaction: EntityManager, id: PlanId): Promise<Plan | null> {
    const { plan, all } = await this.lock(transaction, id);
    if (plan.isRetired) return null;
    if (onOffer(all).length === 1)
      throw new Conflict('This is the only plan', 'The site needs a plan to offer. Add another one first.');
    await setAtDesk(transaction, plan, 'isRetired', true);
    return plan;
  }

  async restore(transaction: EntityManager, id: PlanId): Promise<Plan | null> {
    const { plan, all } = await this.lock(transaction, id);
    if (!plan.isRetired) return null;
    if (hasName(onOffer(all), plan.name))
      throw new Conflict(
        'Its name is taken',
        `A plan on offer is called ${plan.name}. Rename one of them first.`,
      );
    refuseOneTooMany(all);
    await setAtDesk(transaction, plan, 'isRetired', false);
    return plan;
  }
}

async function setAtDesk<Field extends keyof PlanFields>(
  transaction: EntityManager,
  plan: PricedPlan,
  field: Field,
  value: PlanFields[Field],
): Promise<void> {
  plan.changedAtDesk = [...new Set([...plan.changedAtDesk, field])];
  await transaction.update(StoredPlan, plan.id, { [field]: value, changedAtDesk: plan.changedAtDesk });
}

const hasName = (plans: Plan[], name: string): boolean =>
  plans.some((plan) => plan.name.toLowerCase() === name.toLowerCase());

function refuseSameName(all: PricedPlan[], name: string, itself?: Plan): void {
  const others = onOffer(all).filter((plan) => plan !== itself);
  if (hasName(others, name)) throw new Invalid({ name: 'A plan on offer has that name already' });
}

function refuseOneTooMany(all: PricedPlan[]): void {
  if (onOffer(all).length < planLimits.onOffer) return;
  throw new Conflict(
    'No room for another plan',
    `The site offers ${planLimits.onOffer} at most. Retire one first.`,
  );
}

/** From its first name, so that it reads well in exports and links. */
function newId(all: Plan[], name: string): PlanId {
  const words =
    name
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? [];
  const stem = (/^[a-z]/.test(words[0] ?? '') ? words : ['plan', ...words]).join('-');
  let id = stem;
  for (let number = 2; all.some((plan) => plan.id === id); number++) id = `${stem}-${number}`;
  return id;
}
