import { simpleParser } from 'mailparser';
import type { SmtpSink, Taken } from '../../support/smtp-sink.js';
import { ownerOf } from './diner.js';

/** A mail as the SMTP server took it. */
export interface Mail extends Taken {
  owner: string;
  /** By the club's clock. */
  date: Date;
  /** Each is its partner's name, a dash and a number. */
  codes: string[];
  /** The links that people follow in the drill, by their path. */
  links: Map<string, URL>;
}

const FOLLOWED = ['/waitlist/confirmation', '/waitlist/unsubscribe', '/membership/plans', '/membership'];
const TEXT_ONLY = { skipHtmlToText: true, skipTextToHtml: true, skipTextLinks: true, skipImageLinks: true };

/** The SMTP server's own record of all that it took, oldest first. */
export class Mailboxes {
  readonly all: Mail[] = [];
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
  linkTo(path: string, address: string): URL | undefined {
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
      owner: ownerOf(taken.recipient),
      date,
      codes: [...new Set(text.match(/\b[A-Z]+\d*-\d{6}\b/g))],
      links: new Map(urls.filter((url) => FOLLOWED.includes(url.pathname)).map((url) => [url.pathname, url])),
    };
    this.all.push(mail);
    this.byOwner.set(mail.owner, [...this.of(mail.owner), mail]);
  }
}

export const tokenOf = (link: URL | undefined): string => link?.searchParams.get('token') ?? '';
