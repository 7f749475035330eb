import { createBullBoard } from '@bull-board/api';
import { BullMQAdapter } from '@bull-board/api/bullMQAdapter';
import { ExpressAdapter } from '@bull-board/express';
import type { Queue } from 'bullmq';
import express, { type Express, type RequestHandler } from 'express';

type Engine = Parameters<Express['engine']>[1];

/** bull-board needs inline styles and a `<base>`. Its scripts are all files of its own. */
const POLICY = `default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; object-src 'none'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'`;

/** Its own menu hides links away, so this one stays in view. */
const WAY_BACK = `<a href="/admin/mail" style="position: fixed; right: 1rem; bottom: 1rem; z-index: 10; padding: 0.7rem 1.2rem; border-radius: 2rem; background: #1F4D3A; color: #FBF5E9; font-weight: 600; text-decoration: none">Back to the desk</a>`;

/** In place of a page that would load forever. */
const NO_SCRIPTS = `<noscript><style>#root { display: none }</style><p style="padding: 2rem">The queue needs scripts. The mail log shows the same mail without them.</p></noscript>`;

/** bull-board's own pages, API and assets, for mounting at `basePath`. It checks nobody's access. */
export function bullBoard(queues: Queue[], basePath: string): RequestHandler {
  const serverAdapter = new ExpressAdapter().setBasePath(basePath);
  const description = 'Each job is one try at one mail. The mail log has the rest.';
  // Its types leave this option out, though it reads it. It hides Retry for mail that was sent.
  const options = { description, allowCompletedRetries: false };
  createBullBoard({
    serverAdapter,
    queues: queues.map((queue) => new BullMQAdapter(queue, options)),
    options: {
      uiConfig: {
        boardTitle: 'Mail queue',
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
      done(
        error,
        html?.replace(/<link href="https:[^>]*>/g, '').replace('</body>', `${NO_SCRIPTS}${WAY_BACK}</body>`),
      ),
    ),
  );

  return express.Router().use((_request, response, next) => {
    response.set('Content-Security-Policy', POLICY);
    next();
  }, board);
}
