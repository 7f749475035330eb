import { applyDecorators } from '@nestjs/common';
import { Transform } from 'class-transformer';
import { IsBoolean, isFQDN, IsIn, IsInt, IsNotEmpty, IsString, Max, Min, ValidateBy } from 'class-validator';
import { characterCount, cleanLine, cleanText, fieldLimits } from '../../club/text.js';
import { cleanEmail, fitsSmtp, hasDoubtfulCase, hasEmailSyntax } from './email-address.js';

export { cleanEmail, isEmailAddress } from './email-address.js';

/** A check on a text field, and the message for text that fails it. */
export type Rule = [holds: (text: string) => boolean, message: string];

interface TextOptions {
  max: number;
  optional?: boolean;
  multiline?: boolean;
  keepBrackets?: boolean;
  /** Checked on text that is not empty, before its length. */
  rule?: Rule;
}

export const Satisfies = (...[holds, message]: Rule): PropertyDecorator =>
  ValidateBy({ name: message, validator: { validate: holds } }, { message });

/** A missing field is an empty one. What is not text stays as it is, for `IsString` to refuse. */
export const Cleaned = (clean: (typed: string) => string): PropertyDecorator =>
  Transform(({ value }: { value: unknown }) => (typeof value === 'string' ? clean(value) : (value ?? '')));

const AtMost = (label: string, max: number): PropertyDecorator =>
  Satisfies((text) => characterCount(text) <= max, `${label} must be ${max} characters or fewer`);

/** Text that is cleaned and then checked, so that `<>` counts as empty. */
export function Text(label: string, options: TextOptions): PropertyDecorator {
  const { max, optional, multiline, rule } = options;
  return applyDecorators(
    Cleaned((typed) => (multiline ? cleanText : cleanLine)(typed, options)),
    IsString({ message: rule?.[1] ?? `${label} must be text` }),
    ...(optional ? [] : [IsNotEmpty({ message: `${label} is required` })]),
    ...(rule ? [Satisfies((text) => text === '' || rule[0](text), rule[1])] : []),
    AtMost(label, max),
  );
}

export function Email(): PropertyDecorator {
  const message = 'Please enter a valid email address';
  return applyDecorators(
    Cleaned(cleanEmail),
    IsString({ message }),
    Satisfies(
      (text) => !hasDoubtfulCase(text),
      'Please type the email address again, in plain lowercase letters',
    ),
    Satisfies(hasEmailSyntax, message),
    AtMost('Email', fieldLimits.email),
    Satisfies(fitsSmtp, message),
  );
}

/** A web address whose host is a real domain name. */
export const isWebsite = (text: string): boolean =>
  /^https?:\/\/\S+$/i.test(text) &&
  URL.canParse(text) &&
  isFQDN(new URL(text).hostname, { allow_trailing_dot: true, allow_underscores: true });

export const OneOf = (choices: readonly string[], message: string, fallback?: string): PropertyDecorator =>
  applyDecorators(
    Transform(({ value }: { value: unknown }) => (value === '' ? fallback : (value ?? fallback))),
    IsIn(choices, { message }),
  );

export function WholeNumber(
  label: string,
  { least = 1, most, fallback }: { least?: number; most: number; fallback: number },
): PropertyDecorator {
  const message = `${label} must be a whole number from ${least} to ${most.toLocaleString('en-US')}`;
  return applyDecorators(
    Transform(({ value }: { value: unknown }) => {
      if (typeof value !== 'string') return value ?? fallback;
      return value.trim() ? Number(value.replace(/,(?=\d{3})/g, '')) : fallback;
    }),
    IsInt({ message }),
    Min(least, { message }),
    Max(most, { message }),
  );
}

const TICKS = new Map<unknown, boolean>([
  ...[true, 'true', 'on', 'yes', '1'].map((value) => [value, true] as const),
  ...[false, 'false', 'off', 'no', '0', '', null, undefined].map((value) => [value, false] as const),
]);

/** A browser leaves an unticked box out of the post, and a script sends a boolean. */
export const Checkbox = (label: string): PropertyDecorator =>
  applyDecorators(
    Transform(({ value }: { value: unknown }) => TICKS.get(value) ?? value),
    IsBoolean({ message: `${label} must be true or false` }),
  );

/** True when the field that only bots can see was filled in. */
export const Honeypot = (): PropertyDecorator => Transform(({ value }: { value: unknown }) => Boolean(value));
