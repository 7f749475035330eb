import type { Finding } from '../../../views/components/desk/findings.js';
import type { PartnerOption } from '../../../views/components/desk/shipments/partner-options.js';
import { counted } from '../../club/counted.js';
import { valueRange } from '../../club/money.js';
import { monthName, shipmentTimeInWords } from '../../club/shipment-dates.js';
import { portlandTime } from '../../club/times.js';
import {
  expected,
  type ShipmentStatus,
  type StockedPartner,
} from '../../shipments/shipment-statuses.service.js';
import { belowPromise, packageValue, shortfalls } from '../../shipments/shortfalls.js';

export const membersAre = (count: number): string => counted(count, 'member is', 'members are');

export function partnerOption(partner: StockedPartner): PartnerOption {
  const { id, name, state, inStock } = partner;
  const stock =
    inStock > 0 ? `${counted(inStock, 'card')} in stock, ${valueRange(partner)} each` : 'No cards in stock';
  return { id, name, detail: state === 'active' ? stock : `It is ${state}, and sends no cards` };
}

/** What it means for a shipment that Stripe does not answer, if it does not. */
export function stripeWait({ month, waitsForStripeUntil, stripeIsDown }: ShipmentStatus): Finding[] {
  const name = monthName(month);
  if (waitsForStripeUntil) {
    const who = stripeIsDown
      ? `Stripe can’t be reached. Members who pay by hand get ${name}’s package now. Subscribers wait for it`
      : `A request to Stripe keeps failing. The subscribers whom it may concern wait for ${name}’s package`;
    const text = `${who} until ${portlandTime(waitsForStripeUntil)}, and then go by what we know.`;
    return [{ tone: 'bad', text }];
  }
  const text = `Stripe can’t be reached, so ${name}’s packages go by what we know. Whoever turns out to have paid gets theirs by itself.`;
  return stripeIsDown ? [{ tone: 'watch', text }] : [];
}

/** What is in order about a shipment and what is not, for an owner. */
export function findingsOf(status: ShipmentStatus): Finding[] {
  const { month, state, partners } = status;
  const needed = expected(status);
  if (status.waitsForStripeUntil) return stripeWait(status);
  if (state === 'sending') return [{ tone: 'watch', text: 'The packages are being made now.' }];
  if ((state === 'sent' || state === 'unsent') && needed === 0) {
    return [{ tone: 'good', text: 'Nobody who can be mailed is still owed this package.' }];
  }

  const findings = shortfalls(status).map((shortfall): Finding => ({ tone: 'bad', ...shortfall }));
  const [below, value] = [belowPromise(status), packageValue(status)];
  if (below) findings.push({ tone: 'watch', text: below });
  else if (value) {
    findings.push({
      tone: 'good',
      text: `A package has ${counted(partners.length, 'card')}, worth ${valueRange(value)}.`,
    });
  }
  if (needed > 0 && partners.length > 0 && partners.every(({ inStock }) => inStock >= needed)) {
    findings.push({
      tone: 'good',
      text: `There is stock for ${needed === 1 ? 'the one member' : `all ${counted(needed, 'member')}`}.`,
    });
  }
  if (state === 'approved') {
    findings.push({
      tone: 'good',
      text: `It is approved, and leaves by itself on ${shipmentTimeInWords(month)}.`,
    });
  } else if (state !== 'draft') {
    findings.push({
      tone: 'good',
      text: 'Until the month ends, each package leaves by itself as soon as it can.',
    });
  }
  return findings;
}
