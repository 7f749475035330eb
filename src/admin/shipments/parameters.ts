import { Param } from '@nestjs/common';
import { NotFound } from '../../club/errors.js';
import { isMonth } from '../../club/shipment-dates.js';
import { Ids } from '../ids-in-body.js';

/** The month in the path, as YYYY-MM. */
export const Month = (): ParameterDecorator =>
  Param('month', {
    transform: (month: string): string => {
      if (!isMonth(month)) throw new NotFound();
      return month;
    },
  });

export const PartnerIds = (field: string, { required }: { required?: string } = {}): ParameterDecorator =>
  Ids(field, 'partner', required);
