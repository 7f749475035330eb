import { Body, Param } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { Invalid, NotFound } from '../../club/errors.js';
import { isMonth } from '../../club/shipment-dates.js';

/** The month in the path, as YYYY-MM. */
export const Month = (): ParameterDecorator =>
  Param('month', {
    transform: (month: string): string => {
      if (!isMonth(month)) throw new NotFound();
      return month;
    },
  });

/** Partners' ids, as a repeated field, a JSON array, or one text with commas. A DTO's fields cannot be lists. */
export const PartnerIds = (field: string, { required }: { required?: string } = {}): ParameterDecorator =>
  Body(field, {
    transform: (given: unknown): string[] => {
      const ids = [given ?? []]
        .flat()
        .flatMap((item: unknown) => (typeof item === 'string' ? (item.match(/[^\s,]+/g) ?? []) : ''));
      if (!ids.every((id) => isUUID(id))) throw new Invalid({ [field]: 'Give each partner by its id' });
      if (required && ids.length === 0) throw new Invalid({ [field]: required });
      return ids.map((id) => id.toLowerCase());
    },
  });
