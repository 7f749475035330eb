import { Injectable } from '@nestjs/common';
import { createTransport, type SendMailOptions, type Transporter } from 'nodemailer';
import { Settings } from '../config/settings.js';
import { outcomeOfError, type Outcome } from './outcome.js';

export const CONNECTIONS = 8;
const CONNECT_TIMEOUT_MS = 10_000;

@Injectable()
export class Smtp {
  private pool?: Transporter<{ response?: string }>;

  constructor(private readonly settings: Settings) {}

  /** Never throws: whatever went wrong is in the outcome. */
  async send(message: SendMailOptions): Promise<Outcome> {
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), this.settings.mailTimeoutSeconds * 1000);
    try {
      const { response = '' } = await this.transport.sendMail({ ...message, signal: deadline.signal });
      return { result: 'sent', answer: response };
    } catch (error) {
      if (!deadline.signal.aborted) return outcomeOfError(error);
      return { result: 'deferred', answer: `No answer within ${this.settings.mailTimeoutSeconds} seconds` };
    } finally {
      clearTimeout(timer);
    }
  }

  /** Connects and logs in without sending. Gives the failure, if there is one. */
  async check(): Promise<Outcome | undefined> {
    return this.transport.verify().then(() => undefined, outcomeOfError);
  }

  close(): void {
    this.pool?.close();
  }

  private get transport(): Transporter<{ response?: string }> {
    return (this.pool ??= createTransport({
      url: this.settings.smtpUrl,
      pool: true,
      maxConnections: CONNECTIONS,
      // The pool requeues only a message of which no byte was sent. All other retrying is the outbox's.
      maxRequeues: 1,
      connectionTimeout: CONNECT_TIMEOUT_MS,
      greetingTimeout: CONNECT_TIMEOUT_MS,
      disableFileAccess: true,
      disableUrlAccess: true,
    }));
  }
}
