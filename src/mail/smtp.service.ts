import { Injectable } from '@nestjs/common';
import { createTransport, type SendMailOptions, type Transporter } from 'nodemailer';
import { Settings } from '../config/settings.js';
import type { Channel, ChannelName } from './push-back/channel.js';
import { refusalOf, type SmtpRefusal } from './push-back/refusal.js';

const CONNECT_TIMEOUT_MS = 10_000;

type Pool = Transporter<{ response?: string }>;

@Injectable()
export class Smtp {
  private readonly pools = new Map<ChannelName, Pool>();

  constructor(private readonly settings: Settings) {}

  /** Never throws: whatever went wrong is in the refusal. */
  async send(channel: Channel, message: SendMailOptions): Promise<{ accepted: string } | SmtpRefusal> {
    const seconds = this.settings.mailTimeoutSeconds;
    // Not AbortSignal.timeout, whose timer would outlive each of a long letter's mails by minutes.
    const deadline = new AbortController();
    const { signal } = deadline;
    const timer = setTimeout(() => deadline.abort(), seconds * 1000).unref();
    try {
      const { response = '' } = await this.poolOf(channel).sendMail({ ...message, signal });
      return { accepted: response };
    } catch (error) {
      return refusalOf(signal.aborted ? new Error(`No answer within ${seconds} seconds`) : error);
    } finally {
      clearTimeout(timer);
    }
  }

  /** Connects and logs in without sending. Gives the failure, if there is one. */
  async check(channel: Channel): Promise<SmtpRefusal | undefined> {
    return this.poolOf(channel)
      .verify()
      .then(() => undefined, refusalOf);
  }

  close(): void {
    for (const pool of this.pools.values()) pool.close();
  }

  private poolOf({ name, url }: Channel): Pool {
    const pool =
      this.pools.get(name) ??
      createTransport({
        url,
        pool: true,
        maxConnections: this.settings.smtpConnections,
        // The pool requeues only a message of which no byte was sent. All other retrying is the outbox's.
        maxRequeues: 1,
        connectionTimeout: CONNECT_TIMEOUT_MS,
        greetingTimeout: CONNECT_TIMEOUT_MS,
        disableFileAccess: true,
        disableUrlAccess: true,
      });
    this.pools.set(name, pool);
    return pool;
  }
}
