import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { onStop } from '../../src/cli/lifetime.js';
import { freePort, LOOPBACK } from '../../src/cli/local/ports.js';

/** Stands in front of a server on loopback. Once frozen it passes nothing and closes nothing, like a host that is gone. */
export class FreezingProxy {
  private readonly clients = new Set<Socket>();
  private readonly cuts = new Set<() => void>();
  private frozen = false;

  private constructor(readonly port: number) {}

  /** Listens until the command ends. */
  static async start(target: number): Promise<FreezingProxy> {
    const proxy = new FreezingProxy(await freePort());
    const server = createServer({ noDelay: true }, (client) => proxy.link(client, target));
    await once(server.listen(proxy.port, LOOPBACK), 'listening');
    onStop(async () => {
      for (const client of proxy.clients) client.destroy();
      await once(server.close(), 'close');
    });
    return proxy;
  }

  freeze(): void {
    this.frozen = true;
    for (const cut of this.cuts) cut();
  }

  /** New connections work again. The frozen ones stay silent. */
  thaw(): void {
    this.frozen = false;
  }

  private link(client: Socket, target: number): void {
    this.clients.add(client);
    client.on('error', () => undefined).once('close', () => this.clients.delete(client));
    if (this.frozen) return;
    const server = connect({ port: target, host: LOOPBACK, noDelay: true }).on('error', () => undefined);
    const hangUp = (): void => void client.destroy();
    const cut = (): void => {
      this.cuts.delete(cut);
      client.unpipe();
      server.off('close', hangUp).unpipe().destroy();
    };
    this.cuts.add(cut);
    server.once('close', hangUp);
    client.once('close', cut).pipe(server).pipe(client);
  }
}
