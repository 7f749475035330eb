import pg from 'pg';
import { QueryFailedError, QueryRunnerAlreadyReleasedError } from 'typeorm';

/**
 * The SQLSTATEs of a server that cannot work now: a lost connection (08), no disk, memory or connections (53),
 * a shutdown or a canceled statement (57), failing hardware (58), a read-only standby, and a lock that never came.
 */
const OUTAGE_STATES = /^(08(?!P01)|53|57|58|25006|55P03)/;

/** Whether Postgres is down or cannot be reached, as opposed to a bug in our own code or SQL. */
export function isOutage(error: unknown): boolean {
  if (error instanceof QueryFailedError) return isOutage(error.driverError);
  if (error instanceof QueryRunnerAlreadyReleasedError) return true;
  // A fatal error ends the session, as a refused login or a closed database does.
  if (error instanceof pg.DatabaseError)
    return error.severity === 'FATAL' || OUTAGE_STATES.test(error.code ?? '');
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
