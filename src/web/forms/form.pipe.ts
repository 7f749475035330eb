import { Injectable, type ArgumentMetadata, type PipeTransform } from '@nestjs/common';
import { plainToInstance } from 'class-transformer';
import { validateSync } from 'class-validator';
import { Invalid } from '../../club/errors.js';

/** Cleans a body or a query into its DTO, and checks the fields in the order that the DTO lists them. */
@Injectable()
export class FormPipe implements PipeTransform {
  transform(input: unknown, { type, data, metatype }: ArgumentMetadata): unknown {
    if (!['body', 'query'].includes(type) || data || !metatype || metatype === Object) return input;
    const Dto = metatype as new () => object;
    const given = (input ?? {}) as Record<string, unknown>;
    const fields = Object.keys(new Dto());

    // Fields are flat. Nothing nested is handed on, so no library walks a structure that a client chose.
    const flat = fields.map((name) => [
      name,
      given[name] && typeof given[name] === 'object' ? [] : given[name],
    ]);
    const dto = plainToInstance(Dto, Object.fromEntries(flat));

    const errors = validateSync(dto, { stopAtFirstError: true, forbidUnknownValues: false })
      .sort((a, b) => fields.indexOf(a.property) - fields.indexOf(b.property))
      .map(({ property, constraints = {} }): [string, string] => [
        property,
        Object.values(constraints)[0] ?? '',
      ]);
    if (errors.length > 0) throw new Invalid(Object.fromEntries(errors));
    return dto;
  }
}
