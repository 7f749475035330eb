import { randomInt } from 'node:crypto';
import { tryPort } from '../../src/cli/local/ports.js';

/** From below the range that the system hands to outgoing connections, so it stays free over a restart. */
export function freePort(): Promise<number> {
  return tryPort(randomInt(12_000, 32_000)).catch(freePort);
}
