import { createServer, IncomingMessage, ServerResponse } from 'node:http';
import { ExpressAdapter } from '@nestjs/platform-express';
import type { Express, Request, Response } from 'express';

/**
 * A load balancer must be the one to close an idle connection, or it may send a request just as we close it, and
 * answer 502. Most wait 60 seconds, and Google's 600.
 */
const KEEP_ALIVE_MS = 620_000;

/**
 * Express swaps the prototype of each request and response for its own, after which V8 can't optimize any
 * code that touches them, Node's included. Here they are made with that prototype, so the swap changes nothing.
 */
export class QuickExpressAdapter extends ExpressAdapter {
  override initHttpServer(): void {
    const express = this.getInstance<Express>();
    class AppRequest extends IncomingMessage {}
    class AppResponse<Incoming extends IncomingMessage> extends ServerResponse<Incoming> {}
    express.request = Object.setPrototypeOf(AppRequest.prototype, express.request) as Request;
    express.response = Object.setPrototypeOf(AppResponse.prototype, express.response) as Response;
    this.httpServer = createServer(
      { IncomingMessage: AppRequest, ServerResponse: AppResponse, keepAliveTimeout: KEEP_ALIVE_MS },
      express,
    );
  }

  /** Nest would send bytes as JSON. */
  override reply(response: Response, body: unknown, status?: number): unknown {
    if (!Buffer.isBuffer(body)) return super.reply(response, body, status);
    return response.status(status ?? response.statusCode).send(body);
  }
}
