import pg from 'pg';
import { QueryFailedError, QueryRunnerAlreadyReleasedError } from 'typeorm';

/** Whether Postgres refused a statement or could not be reached, as opposed to a fault in our own code. */
export function isDatabaseFailure(error: unknown): boolean {
  if (error instanceof QueryFailedError || error instanceof QueryRunnerAlreadyReleasedError) return true;
  if (error instanceof pg.DatabaseError) return true;
  // pg reports a lost connection as a bare Error, and a request talks to no other server.
  const { code = '', message = '' } = (error ?? {}) as Partial<NodeJS.ErrnoException>;
  return (
    /^(ECONN|ETIMEDOUT|EPIPE|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH)/.test(code) ||
    /^(connect E|Connection terminated|timeout exceeded|Query read timeout|Client .* not queryable)/.test(
      message,
    )
  );
}

/** Whether a statement broke this unique index. */
export const isDuplicateIn = (index: string, error: unknown): boolean =>
  error instanceof QueryFailedError &&
  error.driverError instanceof pg.DatabaseError &&
  error.driverError.constraint === index;
