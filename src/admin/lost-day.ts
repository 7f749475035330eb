import { portlandDay, portlandInstant } from '../club/calendar.js';
import { Invalid } from '../club/errors.js';
import { longDate } from '../club/shipment-dates.js';
import type { Restore } from '../database/restores/restore.entity.js';
import { Text } from '../web/forms/fields.js';

const isDay = (text: string): boolean =>
  !Number.isNaN(Date.parse(text)) && new Date(text).toISOString().slice(0, 10) === text;

/** The day of money that a restore lost, and that is being entered again. Empty for today. */
export const LostDay = (): PropertyDecorator =>
  Text('The day', { max: 10, optional: true, rule: [isDay, 'The day must be a date such as 2027-03-31'] });

/** When such an entry was first made. Only the days that `restore` may have lost are open, and only while its hold lasts. */
export function momentOf(day: string, restore: Restore | null, now: Date): Date {
  const today = portlandDay(now).date;
  if (!day || day === today) return now;
  if (!restore) throw new Invalid({ day: 'Outside a restore, an entry is for today. Leave the day empty' });
  const first = portlandDay(restore.dataFrom).date;
  if (day < first || day > today)
    throw new Invalid({ day: `The day must be from ${longDate(first)} to today. Nothing earlier was lost` });
  return portlandInstant(`${day}T12:00`);
}
