import { counted } from '../club/counted.js';
import { money } from '../club/money.js';
import { monthlyPackage } from '../club/plans.js';
import { expected, type ShipmentStatus } from './shipment-statuses.service.js';

/** Something that an operator should see to, in their words, and the desk's page for it. */
export interface Shortfall {
  text: string;
  link: { label: string; href: string };
}

/** How many of these members can have a whole package. */
export const wholePackages = ({ partners }: ShipmentStatus, members: number): number =>
  partners.length === 0 ? 0 : Math.min(members, ...partners.map(({ inStock }) => inStock));

/** The least and the most that a package can be worth. Unknown while a partner has no stock. */
export function packageValue({
  partners,
}: ShipmentStatus): { leastCents: number; mostCents: number } | undefined {
  if (partners.length === 0 || partners.some(({ inStock }) => inStock === 0)) return undefined;
  return {
    leastCents: partners.reduce((sum, partner) => sum + partner.leastCents, 0),
    mostCents: partners.reduce((sum, partner) => sum + partner.mostCents, 0),
  };
}

/** What to add or change, so that everyone who is or will be owed a package can have one. */
export function stockShortfalls(status: ShipmentStatus): Shortfall[] {
  const { month, partners } = status;
  const needed = expected(status);
  return partners.flatMap(({ id, name, state, inStock }) => {
    if (state !== 'active') {
      const link = { label: 'Pick another partner', href: `/admin/shipments/${month}` };
      return [{ text: `${name} is ${state}, so no package can be made.`, link }];
    }
    if (inStock >= needed) return [];
    const link = { label: 'Add codes', href: `/admin/partners/${id}` };
    return [{ text: `${name} is ${counted(needed - inStock, 'card')} short.`, link }];
  });
}

/** How the package falls below what the plans promise, if it does. */
export function belowPromise(status: ShipmentStatus): string | undefined {
  const { length } = status.partners;
  const value = packageValue(status);
  const promisedCents = monthlyPackage.value * 100;
  const tooFew = length > 0 && length < monthlyPackage.cards;
  if (!tooFew && !(value && value.leastCents < promisedCents)) return undefined;

  const atLeast = value && value.leastCents < value.mostCents ? 'as little as ' : '';
  const worth = value ? ` worth ${atLeast}${money(value.leastCents)}` : '';
  const promise = `${monthlyPackage.cards} cards worth ${money(promisedCents)}`;
  return `This package has ${counted(length, 'card')}${worth}, and the plans promise at least ${promise}.`;
}

/** All that keeps a shipment from reaching everyone who is owed it, in the order in which to see to it. */
export function shortfalls(status: ShipmentStatus): Shortfall[] {
  const href = `/admin/shipments/${status.month}`;
  if (status.partners.length === 0) {
    return [{ text: 'No partners are picked yet.', link: { label: 'Pick the partners', href } }];
  }
  const unapproved = { text: 'The shipment is not approved yet.', link: { label: 'Look it over', href } };
  return [...stockShortfalls(status), ...(status.state === 'draft' ? [unapproved] : [])];
}
