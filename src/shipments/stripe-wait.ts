import { monthEnd } from '../club/shipment-dates.js';

const HOUR_MS = 3_600_000;

/** Until when a run holds subscribers' packages for a Stripe that does not answer. It never lets the month run out. */
export const stripeDeadline = (month: string, runBegan: Date): Date =>
  new Date(Math.min(runBegan.getTime() + 4 * HOUR_MS, monthEnd(month).getTime() - HOUR_MS));
