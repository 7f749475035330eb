import { Redis, type RedisOptions } from 'ioredis';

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
  const redis = new Redis(url, { retryStrategy: (tries) => Math.min(tries * 100, 1000), ...options });
  // The mail relay reports an outage once. Without a listener, a lost connection would end the process.
  redis.on('error', () => undefined);
  return redis;
}

/** Its commands wait for Redis to come back. BullMQ blocks for up to 10 seconds on a copy of it. */
export const connectWorkerRedis = (url: string): Redis =>
  connect(url, { maxRetriesPerRequest: null, socketTimeout: 12_000 });

/** Its commands fail fast while Redis is down. */
export const connectProducerRedis = (url: string): Redis =>
  connect(url, {
    maxRetriesPerRequest: 0,
    enableOfflineQueue: false,
    commandTimeout: 10_000,
    socketTimeout: 5000,
  });
