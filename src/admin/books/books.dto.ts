import { figureKeys, type Figure } from '../../club/books.js';
import { centsIn } from '../../club/money.js';
import { isMonth } from '../../club/shipment-dates.js';
import { OneOf, Text } from '../../web/forms/fields.js';
import { ListFilter } from '../lists.js';

const Month = (label: string): PropertyDecorator =>
  Text(label, { max: 7, optional: true, rule: [isMonth, `${label} must be written like 2027-03`] });

export class MonthFilter extends ListFilter {
  /** Empty for this month. */
  @Month('The month')
  month!: string;
}

export class LinesFilter extends MonthFilter {
  @OneOf(figureKeys, 'There is no such figure', 'margin')
  figure!: Figure;
}

/** Either end may be left open. */
export class MonthRange {
  @Month('The first month')
  from!: string;

  @Month('The last month')
  to!: string;
}

export class MonthlyWorthDto {
  /** In dollars. */
  @Text('The amount', {
    max: 12,
    rule: [
      (typed) => (centsIn(typed) ?? Infinity) <= 100_000,
      'The amount must be in dollars, such as 19 or 19.50',
    ],
  })
  amount!: string;
}
