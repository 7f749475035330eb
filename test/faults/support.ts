import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { expect } from '@jest/globals';
import { eventually } from '../support/eventually.js';
import { startInbox } from '../support/inbox.js';
import { freePort } from '../support/ports.js';
import { anApplication, newEmail } from '../support/samples.js';
import type { Site } from '../support/site.js';

/** What production asks for beside a site's own settings. */
export const production = {
  NODE_ENV: 'production',
  MAIL_FROM: 'hello@club.test',
  SUPPORT_EMAIL: 'support@club.test',
  OPERATOR_EMAIL: 'desk@club.test',
  POSTAL_ADDRESS: 'PO Box 1, Portland, OR 97201',
};

/** Posts an application, and gives the address that its confirmation goes to. */
export async function apply(site: Site) {
  const form = anApplication();
  await site.post('/applications', form).expect(200);
  return form.email;
}

/** Like `apply`, but only the confirmation is left to send. For a site whose worker is off. */
export async function oneMail(site: Site, email = newEmail()) {
  await site.post('/applications', anApplication({ email })).expect(200);
  await site.sql('DELETE FROM outbox WHERE recipient <> $1', [email]);
  return email;
}

export const mailTo = async (site: Site, email: string) =>
  (await site.sql('SELECT * FROM outbox WHERE recipient = $1', [email]))[0];

export const becomes = (site: Site, email: string, expected: Record<string, unknown>) =>
  eventually(async () => expect(await mailTo(site, email)).toMatchObject(expected), 45_000);

/** An SMTP server that takes each message, and answers only when the test says so. */
export async function startSlowInbox() {
  const replies: ((error?: Error) => void)[] = [];
  const { url, stop } = await startInbox({
    onData: (stream, _session, reply) => stream.resume().on('end', () => replies.push(reply)),
  });
  return {
    url,
    stop,
    replies,
    has: (count: number) => eventually(() => expect(replies).toHaveLength(count)),
  };
}

/** A server on loopback that hands each connection to `serve`, and cuts them all when it stops. */
export async function listen(serve: (socket: Socket) => void) {
  const port = await freePort();
  const sockets: Socket[] = [];
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    sockets.push(socket.on('error', () => undefined));
    serve(socket);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    port,
    stop: async () => {
      for (const socket of sockets) socket.destroy();
      await once(server.close(), 'close');
    },
  };
}

/** Stands in front of a server. Once frozen it passes nothing and closes nothing, like a host that is gone. */
export async function startFreezer(target: string) {
  const links: [Socket, Socket][] = [];
  let frozen = false;
  const { port, stop } = await listen((socket) => {
    if (frozen) return;
    const server = connect(Number(new URL(target).port), '127.0.0.1').on('error', () => undefined);
    links.push([socket, server]);
    socket.pipe(server).pipe(socket);
  });
  return {
    url: Object.assign(new URL(target), { port }).href,
    stop,
    /** New connections work again. The frozen ones stay dead. */
    thaw: () => (frozen = false),
    freeze() {
      frozen = true;
      for (const [socket, server] of links) {
        socket.unpipe();
        server.unpipe().destroy();
      }
    },
  };
}
