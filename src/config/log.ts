import { AsyncLocalStorage } from 'node:async_hooks';
import type { LoggerService } from '@nestjs/common';
import { destination as writeTo, pino, type DestinationStream, type Logger } from 'pino';
import pretty from 'pino-pretty';
import type { Settings } from './settings.js';

type Facts = Record<string, unknown>;

/** One for the process, so that lines keep their order. */
let standardOutput: DestinationStream | undefined;

/** The app's one log: JSON lines in production, and readable lines elsewhere. */
export class Log {
  private readonly pino: Logger;
  private readonly requestId = new AsyncLocalStorage<string>();

  constructor(settings: Settings, destination?: DestinationStream) {
    this.pino = pino(
      {
        level: settings.logLevel,
        serializers: { err: describeError },
        mixin: () => ({ requestId: this.requestId.getStore() }),
      },
      destination ?? (settings.production ? (standardOutput ??= inBlocks()) : terminal()),
    );
  }

  info(message: string, facts: Facts = {}): void {
    this.pino.info(facts, message);
  }

  warn(message: string, facts: Facts = {}): void {
    this.pino.warn(facts, message);
  }

  error(message: string, err: unknown, facts: Facts = {}): void {
    this.pino.error({ ...facts, err }, message);
  }

  /** Runs `work` so that every line it logs, however deep, carries the request's id. */
  forRequest(id: string, work: () => void): void {
    this.requestId.run(id, work);
  }

  /** For Nest's own messages. Its list of routes and modules shows only at the debug level. */
  forNest(): LoggerService {
    return {
      log: (message: unknown) => this.pino.debug(String(message)),
      warn: (message: unknown) => this.pino.warn(String(message)),
      error: (message: unknown) => this.pino.error(String(message)),
    };
  }
}

/**
 * A write for each line would take a busy worker a seventh of its time. The writes are synchronous, since at
 * exit pino's other kind retries for ever if the log's reader has gone.
 */
function inBlocks(): DestinationStream {
  const stream = writeTo({ sync: true, minLength: 4096, periodicFlush: 100 });
  process.once('exit', () => stream.flush());
  return stream;
}

const terminal = (): DestinationStream =>
  pretty({ sync: true, singleLine: true, ignore: 'pid,hostname', translateTime: 'SYS:HH:MM:ss' });

/** A driver's error carries the query's parameters and a parser's the raw body, so only these parts are kept. */
function describeError(error: unknown): Facts {
  if (!(typeof error === 'object' && error !== null)) return { message: String(error) };
  const { name, message, code, stack } = error as NodeJS.ErrnoException;
  return { type: name, message, code, stack };
}
