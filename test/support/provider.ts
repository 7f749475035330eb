import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { SMTPServer } from 'smtp-server';

type Stage = 'login' | 'recipient' | 'message';

/** Gives a whole reply, such as `550 5.1.1 No such user`, or nothing to go on. */
export type Rule = (stage: Stage, recipient: string) => string | undefined;

/** An SMTP server that pushes back as mail providers do, by a rule that can be changed at any time. */
export async function startProvider() {
  const provider = {
    url: '',
    rule: (() => undefined) as Rule,
    connections: Infinity,
    /** Recipients, in the order in which their mail was accepted. */
    accepted: [] as string[],
    refused: [] as string[],
    mostConnections: 0,
    stop: () => new Promise<void>((resolve) => server.close(resolve)),
  };
  const open = new Set<string>();

  function errorFrom(reply: string | undefined, recipient = '') {
    if (!reply) return undefined;
    provider.refused.push(recipient);
    return Object.assign(new Error(reply.slice(4)), { responseCode: Number(reply.slice(0, 3)) });
  }

  const server = new SMTPServer({
    allowInsecureAuth: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onConnect({ id }, reply) {
      const isFull = open.size >= provider.connections;
      if (!isFull) provider.mostConnections = Math.max(provider.mostConnections, open.add(id).size);
      reply(isFull ? errorFrom('421 4.7.0 Try again later, closing connection') : undefined);
    },
    onClose: ({ id }) => void open.delete(id),
    onAuth: (_login, _session, reply) => reply(errorFrom(provider.rule('login', '')), { user: 'club' }),
    onRcptTo: ({ address }, _session, reply) =>
      reply(errorFrom(provider.rule('recipient', address), address)),
    onData(stream, { envelope }, reply) {
      const recipient = envelope.rcptTo[0]?.address ?? '';
      stream.resume().on('end', () => {
        const error = errorFrom(provider.rule('message', recipient), recipient);
        if (!error) provider.accepted.push(recipient);
        reply(error);
      });
    },
  });
  server.on('error', () => undefined);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  provider.url = `smtp://club:password@127.0.0.1:${(server.server.address() as AddressInfo).port}`;
  return provider;
}

/** Refuses, in these words, each message past so many in the last second. */
export function atMostPerSecond(most: number, reply: string): Rule {
  let times: number[] = [];
  return (stage) => {
    if (stage !== 'message') return undefined;
    times = times.filter((time) => time > performance.now() - 1000);
    if (times.length >= most) return reply;
    times.push(performance.now());
    return undefined;
  };
}
