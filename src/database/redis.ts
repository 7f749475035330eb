import { Redis, type RedisOptions } from 'ioredis';

const closed = new WeakSet<Redis>();

/**
 * A host that has gone can leave its socket open for hours. So a connection that owes an answer for longer
 * than `socketTimeout` is dropped, and made again.
 */
function connect(
  url: string,
  options: Pick<
    RedisOptions,
    'socketTimeout' | 'maxRetriesPerRequest' | 'enableOfflineQueue' | 'commandTimeout'
  >,
): Redis {
  const retryStrategy = (tries: number): number | null =>
    closed.has(redis) ? null : Math.min(tries * 100, 1000);
  const redis: Redis = new Redis(url, { retryStrategy, ...options });
  // The mail relay reports an outage once. Without a listener, a lost connection would end the process.
  redis.on('error', () => undefined);
  return redis;
}

/** Its commands wait for Redis to come back. BullMQ blocks for up to 10 seconds on a copy of it. */
export const connectWorkerRedis = (url: string): Redis =>
  connect(url, { maxRetriesPerRequest: null, socketTimeout: 12_000 });

/** Also ends BullMQ's copy of it, which a worker that is closed during an outage would go on reconnecting. */
export function closeWorkerRedis(redis: Redis): void {
  closed.add(redis);
  redis.disconnect();
}

/** Its commands fail fast while Redis is down. */
export const connectProducerRedis = (url: string): Redis =>
  connect(url, {
    maxRetriesPerRequest: 0,
    enableOfflineQueue: false,
    commandTimeout: 10_000,
    socketTimeout: 5000,
  });

/** For a rare question, on a connection of its own. It fails within a second or two while Redis is down. */
export async function askRedis<Answer>(url: string, ask: (redis: Redis) => Promise<Answer>): Promise<Answer> {
  if (!url) throw new Error('REDIS_URL is not set');
  const redis = new Redis(url, { retryStrategy: () => null, connectTimeout: 1000, commandTimeout: 1000 });
  redis.on('error', () => undefined); // The command is rejected too.
  return ask(redis).finally(() => redis.disconnect());
}
