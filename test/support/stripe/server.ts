import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import express, { type ErrorRequestHandler, type Request, type Response } from 'express';
import { Account } from './account.js';
import { routes } from './api.js';
import { hostedPages } from './pages.js';
import { Refusal } from './records.js';
import type { Route } from './route.js';
import { WEBHOOK_SECRET, Webhooks } from './webhooks.js';

export const TEST_KEY = 'sk_test_onlyForTheStandIn';
export const LIVE_KEY = 'sk_live_onlyForTheStandIn';

/**
 * A status to refuse with, of which a 500 is stored for the request's idempotency key; `hang` to never answer;
 * `lose-answer` to do the work and then drop the connection.
 */
type Misbehavior = 400 | 429 | 500 | 'hang' | 'lose-answer';

/** How long an idempotency key's first answer is replayed. */
const REPLAY_SECONDS = 86_400;

export type StandIn = Awaited<ReturnType<typeof startStripe>>;

/**
 * A stand-in for Stripe on loopback, written from the SDK's types. It needs no test runner. Give it the club's
 * movable clock as `now`: renewals fall due by it, at the next request or `catchUp()`.
 */
export async function startStripe({ now = () => new Date() } = {}) {
  const webhooks = new Webhooks();
  const seconds = () => Math.floor(now().getTime() / 1000);
  const test = new Account(false, seconds, webhooks.emitter(false));
  const live = new Account(true, seconds, webhooks.emitter(true));
  const answered = new Map<string, { at: number; asked: string; result: object }>();

  function answer(request: Request, response: Response, route: Route, fails: boolean) {
    const key = request.headers.authorization?.replace('Bearer ', '') ?? '';
    const account = { [TEST_KEY]: test, [LIVE_KEY]: live }[key];
    // Stripe masks most of the key here. Quoting all of it shows that the club never repeats Stripe's words.
    if (!account) throw new Refusal(`Invalid API Key provided: ${key}`, 401);
    const params = { ...request.query, ...(request.body as object | undefined) };
    const unknown = Object.keys(params).find((name) => !route.takes.includes(name));
    if (unknown) throw new Refusal(`Received unknown parameter: ${unknown}`, 400, 'parameter_unknown');

    const idempotencyKey = request.get('Idempotency-Key');
    const first = answered.get(key + String(idempotencyKey));
    const asked = JSON.stringify([request.path, params]);
    if (first && first.at + REPLAY_SECONDS > seconds()) {
      if (first.asked !== asked)
        throw new Refusal('That key was used with other parameters.', 400, undefined, 'idempotency_error');
      response.set('Idempotent-Replayed', 'true');
      return first.result;
    }
    const result = fails
      ? new Refusal('The stand-in was told to fail.', 500)
      : route.answer({ account, params, origin: url, id: String(request.params.id) });
    if (idempotencyKey) answered.set(key + idempotencyKey, { at: seconds(), asked, result });
    return result;
  }

  const app = express().set('query parser', 'extended');
  app.use(express.urlencoded({ extended: true }), (_request, _response, next) => {
    standIn.catchUp();
    next();
  });
  app.use(hostedPages([test, live]));
  for (const [name, route] of Object.entries(routes)) {
    const [method = '', path = ''] = name.split(' ');
    app[method.toLowerCase() as 'get' | 'post' | 'delete'](
      path.startsWith('/v2/') ? path : `/v1${path}`,
      (request, response) => {
        const how = standIn.misbehave?.(name, request.path);
        if (how === 'hang') return;
        if (how === 400 || how === 429)
          throw new Refusal('The stand-in was told to refuse.', how, how === 429 ? 'rate_limit' : undefined);
        const result = answer(request, response, route, how === 500);
        if (result instanceof Refusal) throw result;
        if (how === 'lose-answer') request.socket.destroy();
        else response.json(result);
      },
    );
  }
  app.use(((error, _request, response, next) => {
    if (!(error instanceof Refusal)) {
      next(error);
      return;
    }
    const { status, type, message, code } = error;
    response.status(status).json({ error: { type, message, code } });
  }) satisfies ErrorRequestHandler);

  const server = app.listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const standIn = {
    url,
    /** The settings of a club in test mode. */
    env: { STRIPE_API_URL: url, STRIPE_SECRET_KEY: TEST_KEY, STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET },
    test,
    live,
    webhooks,
    /** Asked at each call of the API, with a route's name such as `POST /customers`. */
    misbehave: undefined as ((route: string, path: string) => Misbehavior | undefined) | undefined,
    catchUp() {
      test.catchUp();
      live.catchUp();
    },
    async stop() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
  return standIn;
}
