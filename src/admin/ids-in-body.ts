import { Body } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { Invalid } from '../club/errors.js';

/** Records' ids, as a repeated field, a JSON array, or one text with commas. A DTO's fields cannot be lists. */
export const Ids = (field: string, noun: string, required?: string): ParameterDecorator =>
  Body(field, {
    transform: (given: unknown): string[] => {
      const ids = [given ?? []]
        .flat()
        .flatMap((item: unknown) => (typeof item === 'string' ? (item.match(/[^\s,]+/g) ?? []) : ''));
      if (!ids.every((id) => isUUID(id))) throw new Invalid({ [field]: `Give each ${noun} by its id` });
      if (required && ids.length === 0) throw new Invalid({ [field]: required });
      return ids.map((id) => id.toLowerCase());
    },
  });
