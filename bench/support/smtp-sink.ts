import { EventEmitter, once } from 'node:events';
import type { Socket } from 'node:net';
import { SMTPServer, type SMTPServerSession } from 'smtp-server';
import { onStop } from '../../src/cli/lifetime.js';
import { freePort, LOOPBACK } from '../../src/cli/local/ports.js';

/** A message that the sink took, and that a real server would go on to deliver. */
export interface Taken {
  recipient: string;
  subject: string;
  messageId: string;
  /** The name that the client gave in EHLO, which `?name=` in SMTP_URL sets. */
  client: string;
  /** False when the connection was dropped in place of the 250. */
  acknowledged: boolean;
  /** By `performance.now()`. */
  at: number;
}

/** What the sink does with a whole message. Only `accept` and `take-and-drop` take it. */
export type Behavior = 'accept' | 'refuse' | 'throttle' | 'over-quota' | 'hang' | 'drop' | 'take-and-drop';

const smtpError = (responseCode: number, words: string): Error =>
  Object.assign(new Error(words), { responseCode });

const refusals: Partial<Record<Behavior, Error>> = {
  refuse: smtpError(451, 'Try again later'),
  throttle: smtpError(454, 'Throttling failure: Maximum sending rate exceeded.'),
  'over-quota': smtpError(550, '5.4.5 Daily user sending quota exceeded'),
};

/** A real SMTP server on loopback that notes a few headers of each message and keeps no body. */
export class SmtpSink extends EventEmitter<{ taken: [mail: Taken, source: string] }> {
  url = '';
  /** Whether the source that comes with `taken` is the whole message, or may end after its headers. */
  readsBodies = false;
  readonly taken: Taken[] = [];
  /** Asked once for each message. */
  behavior: () => Behavior = () => 'accept';
  /** How long it takes to answer a message, as a distant server does. */
  delayMs = 0;
  /** A provider's: messages in any one second, and connections at once. */
  limits = { perSecond: Infinity, connections: Infinity };
  /** How many messages and connections it has turned away for those limits. */
  throttled = 0;
  private readonly sessions = new Set<string>();
  private readonly sockets = new Map<number | undefined, Socket>();

  /** Listens until the command ends. */
  static async start(): Promise<SmtpSink> {
    const sink = new SmtpSink();
    await sink.listen(await freePort());
    return sink;
  }

  private async listen(port: number): Promise<void> {
    const smtp = new SMTPServer({
      authOptional: true,
      disabledCommands: ['STARTTLS'],
      disableReverseLookup: true,
      closeTimeout: 1,
      onConnect: ({ id }, reply) => {
        const isFull = this.sessions.size >= this.limits.connections;
        if (isFull) this.throttled++;
        else this.sessions.add(id);
        reply(isFull ? smtpError(421, 'Too many connections') : undefined);
      },
      onClose: ({ id }) => void this.sessions.delete(id),
      onData: (stream, session, reply) => {
        let source = '';
        stream.on('data', (chunk: Buffer) => {
          if (this.readsBodies || !source.includes('\r\n\r\n')) source += chunk.toString('latin1');
        });
        const answer = (): void => this.answer(source, session, reply);
        stream.on('end', () => (this.delayMs > 0 ? setTimeout(answer, this.delayMs) : answer()));
      },
    });
    smtp.on('error', () => undefined); // A client that vanishes is no fault of the sink's.
    smtp.server.on('connection', (socket: Socket) => {
      const { remotePort } = socket;
      this.sockets.set(remotePort, socket.setNoDelay());
      socket.once('close', () => this.sockets.delete(remotePort));
    });
    await once(smtp.listen(port, LOOPBACK), 'listening');
    onStop(() => new Promise<void>((resolve) => smtp.close(resolve)));
    this.url = `smtp://${LOOPBACK}:${port}`;
  }

  private answer(source: string, session: SMTPServerSession, reply: (error?: Error) => void): void {
    const oldest = this.taken[this.taken.length - this.limits.perSecond];
    const isTooSoon = oldest !== undefined && oldest.at > performance.now() - 1000;
    if (isTooSoon) this.throttled++;
    const behavior = isTooSoon ? 'throttle' : this.behavior();
    if (behavior === 'accept' || behavior === 'take-and-drop') {
      const headers = source.slice(0, source.indexOf('\r\n\r\n')).replace(/\r\n[ \t]+/g, ' ');
      const header = (name: string): string => new RegExp(`^${name}: *(.*)`, 'im').exec(headers)?.[1] ?? '';
      const mail: Taken = {
        recipient: session.envelope.rcptTo.map(({ address }) => address).join(),
        subject: header('Subject'),
        messageId: header('Message-ID'),
        client: session.hostNameAppearsAs,
        acknowledged: behavior === 'accept',
        at: performance.now(),
      };
      this.taken.push(mail);
      this.emit('taken', mail, source);
    }
    if (behavior === 'accept' || refusals[behavior]) reply(refusals[behavior]);
    else if (behavior !== 'hang') this.sockets.get(session.remotePort)?.destroy();
  }
}
