import { once } from 'node:events';
import type { Readable } from 'node:stream';
import type pg from 'pg';
import QueryStream from 'pg-query-stream';
import type { DataSource } from 'typeorm';

/** Runs a query and lets `consume` read its rows as a stream, so that they are never all in memory. */
export async function streamRows(
  database: DataSource,
  [sql, parameters]: [string, unknown[]],
  timeoutMs: number,
  consume: (rows: Readable) => Promise<void>,
): Promise<void> {
  const runner = database.createQueryRunner();
  const client = (await runner.connect()) as pg.Client;
  try {
    // The pool's timeout for a query is too short for a download. The race below ends before this one.
    const rows = client.query(
      Object.assign(new QueryStream(sql, parameters), { query_timeout: 2 * timeoutMs }),
    );
    await Promise.race([
      // Waiting for the first rows lets a query that fails at once fail before anything is sent.
      once(rows, 'readable').then(() => consume(rows)),
      // The stream never settles once its connection is lost. This rejects then, and at the timeout.
      once(client, 'end', { signal: AbortSignal.timeout(timeoutMs) }),
    ]);
  } finally {
    // A stream that was cut short can leave its cursor open, so the connection is not reused.
    void client.end();
    await runner.release();
  }
}
