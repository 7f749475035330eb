import { createBullBoard } from '@bull-board/api';
import { BullMQAdapter } from '@bull-board/api/bullMQAdapter';
import { ExpressAdapter } from '@bull-board/express';
import type { Queue } from 'bullmq';
import express, { type Express, type RequestHandler } from 'express';
import { club } from '../../club/club.js';

type Engine = Parameters<Express['engine']>[1];

/** bull-board needs inline styles and a `<base>`. Its scripts are all files of its own. */
const POLICY = `default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; object-src 'none'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'`;

/** bull-board's own pages, API and assets, for mounting at `basePath`. It checks nobody's access. */
export function bullBoard(queue: Queue, basePath: string): RequestHandler {
  const serverAdapter = new ExpressAdapter().setBasePath(basePath);
  createBullBoard({
    serverAdapter,
    queues: [
      new BullMQAdapter(queue, {
        description: 'Each job is one try at one mail. The mail log has the rest.',
      }),
    ],
    options: {
      uiConfig: {
        boardTitle: `${club.name} queue`,
        miscLinks: [{ text: 'Back to the mail log', url: '/admin/mail' }],
        hideDocsLink: true,
        hideRedisDetails: true,
      },
    },
  });
  const board = serverAdapter.getRouter() as Express & { engines: Record<'.ejs', Engine> };
  board.disable('x-powered-by');

  // Its page links a font host, and this site asks nothing of other hosts.
  const render = board.engines['.ejs'];
  board.engine('ejs', (path, options, done) =>
    render(path, options, (error: unknown, html) =>
      done(error, html?.replace(/<link href="https:[^>]*>/g, '')),
    ),
  );

  return express.Router().use((_request, response, next) => {
    response.set('Content-Security-Policy', POLICY);
    next();
  }, board);
}
