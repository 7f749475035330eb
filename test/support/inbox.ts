import { simpleParser, type ParsedMail } from 'mailparser';
import { SMTPServer, type SMTPServerOptions } from 'smtp-server';
import { eventually } from './eventually.js';
import { freePort } from './ports.js';

export interface Mail extends ParsedMail {
  recipient: string;
  text: string;
  html: string;
  subject: string;
}

/** A status to answer with, in these words if given, or `hang` to take the message and never answer. */
type Misbehavior = { at: 'recipient' | 'message'; answer: number | 'hang'; words?: string };

/** A real SMTP server that keeps what it gets, and misbehaves for chosen recipients. */
export async function startInbox(options: SMTPServerOptions = {}) {
  const port = await freePort();
  const received: Mail[] = [];
  /** Every message that reached the server whole, accepted or not. */
  const offered: Mail[] = [];
  const misbehave = new Map<string, Misbehavior>();
  const read = new WeakSet<Mail>();

  function answer(
    recipient: string,
    at: Misbehavior['at'],
    reply: (error?: Error) => void,
    accept?: () => void,
  ) {
    const planned = misbehave.get(recipient);
    if (planned?.at !== at) {
      accept?.();
      reply();
    } else if (planned.answer !== 'hang') {
      reply(
        Object.assign(new Error(planned.words ?? `No mail for <${recipient}>`), {
          responseCode: planned.answer,
        }),
      );
    }
  }

  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo: ({ address }, _session, reply) => answer(address, 'recipient', reply),
    onData(stream, { envelope }, reply) {
      const recipient = envelope.rcptTo.map(({ address }) => address).join();
      simpleParser(stream).then((parsed) => {
        const mail = { ...parsed, recipient } as Mail;
        offered.push(mail);
        answer(recipient, 'message', reply, () => received.push(mail));
      }, reply);
    },
    ...options,
  });
  server.on('error', () => undefined);
  await new Promise<void>((resolve) => server.listen(port, '127.0.0.1', resolve));

  return {
    url: `smtp://127.0.0.1:${port}`,
    port,
    offered,
    misbehave,
    all: (recipient: string) => received.filter((mail) => mail.recipient === recipient),
    /** Waits for a mail to this address that no earlier call has given. */
    next: (recipient: string, subject: RegExp = /./) =>
      eventually(() => {
        const mail = received.find(
          (one) => one.recipient === recipient && subject.test(one.subject) && !read.has(one),
        );
        if (!mail) throw new Error(`No new mail to ${recipient} with a subject like ${String(subject)}`);
        read.add(mail);
        return mail;
      }),
    stop: () => new Promise<void>((resolve) => server.close(resolve)),
  };
}

/** The link to `path` in a mail's plain text. */
export function linkIn(mail: Mail, path: string) {
  const link = mail.text.match(/https?:\/\/\S+/g)?.find((url) => new URL(url).pathname === path);
  if (!link) throw new Error(`No link to ${path} in:\n${mail.text}`);
  const { search, searchParams } = new URL(link);
  return { url: link, path: `${path}${search}`, token: searchParams.get('token') ?? '' };
}
