import { simpleParser } from 'mailparser';
import type { SmtpSink, Taken } from '../../support/smtp-sink.js';
import type { Mail } from './audit/evidence.js';
import { ticketsIn } from './audit/tickets.js';
import { ownerOf } from './diner.js';

const FOLLOWED = [
  ...['/waitlist/confirmation', '/waitlist/unsubscribe'],
  ...['/membership/plans', '/membership', '/gift/acceptance'],
  ...['/counter/invitation', '/cards/wallet'],
];
const TEXT_ONLY = { skipHtmlToText: true, skipTextToHtml: true, skipTextLinks: true, skipImageLinks: true };

/** The SMTP server's own record of all that it took, oldest first. */
export class Mailboxes {
  readonly all: Mail[] = [];
  /** The signed files that operators are told to keep. */
  readonly receipts: { date: Date; file: string }[] = [];
  private readonly byOwner = new Map<string, Mail[]>();
  private reading = Promise.resolve();

  constructor(sink: SmtpSink, now: () => Date) {
    sink.readsBodies = true;
    sink.on('taken', (taken, source) => {
      const date = now();
      this.reading = this.reading.then(() => this.file(taken, source, date));
    });
  }

  /** Resolves once all that has been taken so far is filed. */
  caughtUp(): Promise<void> {
    return this.reading;
  }

  of(owner: string): Mail[] {
    return this.byOwner.get(owner) ?? [];
  }

  /** The newest link to this path that an address has had. */
  linkTo(path: string, address: string): string | undefined {
    const mails = this.of(ownerOf(address));
    return mails
      .findLast(({ recipient, links }) => recipient === address && links.has(path))
      ?.links.get(path);
  }

  private async file(taken: Taken, source: string, date: Date): Promise<void> {
    // The plain part comes first and holds every code and link, so the much longer HTML is not parsed.
    const [plainPart = ''] = source.split('Content-Type: text/html', 1);
    const { subject = '', text = '' } = await simpleParser(Buffer.from(plainPart, 'latin1'), TEXT_ONLY);
    const urls = (text.match(/https?:\/\/\S+token=\S+/g) ?? []).map((link) => new URL(link));
    const mail: Mail = {
      ...taken,
      subject,
      text,
      owner: ownerOf(taken.recipient),
      date,
      codes: ticketsIn(text).map(({ card }) => card),
      links: new Map(
        urls.filter((url) => FOLLOWED.includes(url.pathname)).map((url) => [url.pathname, url.href]),
      ),
    };
    if (subject.startsWith('Keep this: receipt')) {
      const { attachments } = await simpleParser(Buffer.from(source, 'latin1'), TEXT_ONLY);
      const receipt = attachments.find(({ filename }) => filename?.startsWith('receipt'));
      this.receipts.push({ date, file: String(receipt?.content) });
    }
    this.all.push(mail);
    this.byOwner.set(mail.owner, [...this.of(mail.owner), mail]);
  }
}

export const tokenOf = (link: string | undefined): string =>
  link ? (new URL(link).searchParams.get('token') ?? '') : '';

/** A link names the club's public address, and the drill's sites have others. */
export const pathOf = (link: string): string => link.slice(new URL(link).origin.length);
