import { addMonths, shipmentTime } from '../../club/shipment-dates.js';
import type { Clock } from '../../config/clock.js';

/** The weeks that lead up to one of the demo's shipments. */
export interface Stretch {
  /** From 0. */
  number: number;
  month: string;
  /** Its shipment is still to come, so it ends now. */
  isLast: boolean;
  /** Sets this process's clock: 0 is the shipment before, and 1 the stretch's end. */
  goTo: (share: number) => void;
}

export function stretchesUntilNow(clock: Clock, count: number): Stretch[] {
  const [now, { month: thisMonth }] = [clock.now(), clock.today()];
  const coming = now < shipmentTime(thisMonth) ? thisMonth : addMonths(thisMonth, 1);
  return Array.from({ length: count }, (_, number) => {
    const month = addMonths(coming, number + 1 - count);
    const isLast = month === coming;
    const start = shipmentTime(addMonths(month, -1)).getTime();
    const end = (isLast ? now : shipmentTime(month)).getTime();
    const goTo = (share: number): void => {
      clock.now = () => new Date(start + share * (end - start));
    };
    return { number, month, isLast, goTo };
  });
}
