import type { Server } from 'node:http';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { HttpAdapterHost, type AbstractHttpAdapter } from '@nestjs/core';

const FINISH_WITHIN_MS = 10_000;

/** At shutdown, takes no new connections and gives requests in flight a while to finish. */
@Injectable()
export class Drain implements OnModuleDestroy {
  constructor(private readonly host: HttpAdapterHost) {}

  async onModuleDestroy(): Promise<void> {
    // A worker has no HTTP adapter.
    const server = (this.host.httpAdapter as AbstractHttpAdapter<Server> | null)?.getHttpServer();
    if (!server?.listening) return;
    // A kept-alive connection would otherwise go on taking requests, and hold the server open.
    server.prependListener('request', (_request, response) => (response.shouldKeepAlive = false));
    const sweep = setInterval(() => server.closeIdleConnections(), 50);
    const deadline = setTimeout(() => server.closeAllConnections(), FINISH_WITHIN_MS);
    await new Promise((resolve) => server.close(resolve));
    clearInterval(sweep);
    clearTimeout(deadline);
  }
}
