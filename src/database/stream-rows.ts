import { once } from 'node:events';
import type { Readable } from 'node:stream';
import type pg from 'pg';
import QueryStream from 'pg-query-stream';
import type { DataSource } from 'typeorm';

/** In place of the pool's timeout for a query, which is too short for a long download. */
const STREAM_TIMEOUT_MS = 15 * 60_000;

/** Runs a query and lets `consume` read its rows as a stream, so that they are never all in memory. */
export async function streamRows(
  database: DataSource,
  [sql, parameters]: [string, unknown[]],
  consume: (rows: Readable) => Promise<void>,
): Promise<void> {
  const runner = database.createQueryRunner();
  const client = (await runner.connect()) as pg.Client;
  try {
    const rows = client.query(
      Object.assign(new QueryStream(sql, parameters), { query_timeout: STREAM_TIMEOUT_MS }),
    );
    await Promise.race([
      // Waiting for the first rows lets a query that fails at once fail before anything is sent.
      once(rows, 'readable').then(() => consume(rows)),
      // The stream never settles once its connection is lost. This rejects with the client's error.
      once(client, 'end'),
    ]);
  } finally {
    // A stream that was cut short can leave its cursor open, so the connection is not reused.
    void client.end();
    await runner.release();
  }
}
