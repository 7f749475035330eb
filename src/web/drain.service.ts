import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost, type AbstractHttpAdapter } from '@nestjs/core';

const FINISH_WITHIN_MS = 10_000;

/** At shutdown, takes no new connections and gives requests in flight a while to finish. */
@Injectable()
export class Drain implements OnModuleInit, OnModuleDestroy {
  private readonly sockets = new Set<Socket>();

  constructor(private readonly host: HttpAdapterHost) {}

  onModuleInit(): void {
    this.server()?.on('connection', (socket: Socket) => {
      this.sockets.add(socket.once('close', () => this.sockets.delete(socket)));
    });
  }

  async onModuleDestroy(): Promise<void> {
    const server = this.server();
    if (!server?.listening) return;
    // A kept-alive connection would otherwise go on taking requests, and hold the server open.
    server.prependListener('request', (_request, response) => (response.shouldKeepAlive = false));
    const sweep = setInterval(() => {
      server.closeIdleConnections();
      // Node does not count a connection that a browser has only preconnected as idle.
      for (const socket of this.sockets) if (socket.bytesRead === 0) socket.destroy();
    }, 50);
    const deadline = setTimeout(() => server.closeAllConnections(), FINISH_WITHIN_MS);
    await new Promise((resolve) => server.close(resolve));
    clearInterval(sweep);
    clearTimeout(deadline);
  }

  /** A worker has no HTTP adapter. */
  private server(): Server | undefined {
    return (this.host.httpAdapter as AbstractHttpAdapter<Server> | null)?.getHttpServer();
  }
}
