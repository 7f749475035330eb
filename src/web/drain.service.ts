import type { Server } from 'node:http';
import { Server as TcpServer, type Socket } from 'node:net';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost, type AbstractHttpAdapter } from '@nestjs/core';

const FINISH_WITHIN_MS = 10_000;

/** A load balancer may be sending a request on an idle connection just now, so each stays open this long. */
const IDLE_GRACE_MS = 2000;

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
    // From now on each response tells its client to close the connection.
    server.prependListener('request', (_request, response) => (response.shouldKeepAlive = false));
    server.keepAliveTimeout = IDLE_GRACE_MS; // For the requests that are already in flight.
    const timers = [
      setTimeout(() => this.closeIdle(server), IDLE_GRACE_MS),
      setTimeout(() => server.closeAllConnections(), FINISH_WITHIN_MS),
    ];
    // An HTTP server's own `close` would also cut the idle connections at once.
    await new Promise((resolve) => TcpServer.prototype.close.call(server, resolve));
    timers.forEach(clearTimeout);
  }

  private closeIdle(server: Server): void {
    server.closeIdleConnections();
    // Node does not count a connection that a browser has only preconnected as idle.
    for (const socket of this.sockets) if (socket.bytesRead === 0) socket.destroy();
  }

  /** A worker has no HTTP adapter. */
  private server(): Server | undefined {
    return (this.host.httpAdapter as AbstractHttpAdapter<Server> | null)?.getHttpServer();
  }
}
