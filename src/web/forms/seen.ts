import { createHash } from 'node:crypto';
import { applyDecorators } from '@nestjs/common';
import { IsString } from 'class-validator';
import { Changed } from '../../club/errors.js';
import { Cleaned } from './fields.js';

/** For optimistic locking: a hash of what a page shows of a record. The page gives it to its `Form` or `Action` as `seen`. */
export const fingerprint = (...shown: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(shown)).digest('base64url').slice(0, 22);

/** A value that a page posts back in a hidden field. A script may leave it out. */
export const Hidden = (): PropertyDecorator =>
  applyDecorators(
    Cleaned((posted) => posted),
    IsString({ message: 'The form was damaged. Please reload the page.' }),
  );

export class SeenDto {
  /** The record's fingerprint when the page was opened. */
  @Hidden()
  seen!: string;
}

export interface Change {
  /** What has happened since, and what to do about it. */
  text: string;
  /** The text that is stored now, by its label. It is shown above what was typed. */
  saved?: Record<string, string>;
  /** Lets a second press go through. Without it, the form offers a reload. */
  canOverwrite?: boolean;
}

/** Refuses if the record changed after its page was opened. Call it with the record locked. */
export function refuseIfChanged(
  seen: string | undefined,
  now: string,
  { text, saved, canOverwrite }: Change,
): void {
  if (seen && seen !== now) throw new Changed(text, saved, canOverwrite ? now : undefined);
}
