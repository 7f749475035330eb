import { isISO8601 } from 'class-validator';
import { isMonth } from '../club/shipment-dates.js';
import { Text } from '../web/forms/fields.js';

// What a member posts from their page, and an operator from the desk.

export class SkipDto {
  @Text('The month', { max: 7, rule: [isMonth, 'The month must be written as 2031-03'] })
  month!: string;
}

const isDay = (text: string): boolean => /^2\d{3}-\d\d-\d\d$/.test(text) && isISO8601(text, { strict: true });

/** A date as YYYY-MM-DD, or empty. */
export const Day = (): PropertyDecorator =>
  Text('The day', {
    max: 10,
    optional: true,
    rule: [isDay, 'The day must be a date, written as 2031-03-01'],
  });

export class PauseDto {
  /** The day on which they are back. Empty for a pause with no end. */
  @Day()
  until!: string;
}
