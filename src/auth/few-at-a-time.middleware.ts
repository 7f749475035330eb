import { setImmediate as nextTurn } from 'node:timers/promises';
import type { RequestHandler } from 'express';
import pLimit from 'p-limit';

const PER_TURN = 2;

/**
 * Node begins every request that has arrived before it looks for more, so a page would wait behind a whole burst of
 * sign-ins. This begins a few posts in each turn of the event loop, and other requests are answered in between.
 */
export function fewAtATime(): RequestHandler {
  const line = pLimit(PER_TURN);
  return (request, _response, next) => {
    const begin = (): Promise<void> => {
      next();
      return nextTurn();
    };
    if (request.method === 'POST') void line(begin);
    else next();
  };
}
