import { SECRET_FIELD, type FormValues } from '../../../views/shell.js';

/** What a failed form gets back: all that was typed, as it was typed, but never a password or a code. */
export function typedValues(body: unknown): FormValues {
  return Object.fromEntries(
    Object.entries(body ?? {})
      .filter(([name, value]) => !SECRET_FIELD.test(name) && (typeof value === 'string' || value === true))
      .map(([name, value]) => [name, String(value).toWellFormed()]),
  );
}
