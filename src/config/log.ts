import { AsyncLocalStorage } from 'node:async_hooks';
import type { LoggerService } from '@nestjs/common';
import { pino, type DestinationStream, type Logger } from 'pino';
import { prettyFactory } from 'pino-pretty';
import type { Settings } from './settings.js';

type Fields = Record<string, unknown>;

/** One for the process, however many logs it makes: Node visits every such storage for every promise. */
const requestId = new AsyncLocalStorage<string>();

/** The app's one log: JSON lines in production, and readable lines elsewhere. */
export class Log {
  private readonly pino: Logger;

  constructor(settings: Settings, destination?: DestinationStream) {
    this.pino = pino(
      {
        level: settings.logLevel,
        serializers: { err: describeError },
        mixin: () => ({ requestId: requestId.getStore() }),
      },
      destination ?? standardOutput(settings),
    );
  }

  info(message: string, fields: Fields = {}): void {
    this.pino.info(fields, message);
  }

  warn(message: string, fields: Fields = {}): void {
    this.pino.warn(fields, message);
  }

  error(message: string, err: unknown, fields: Fields = {}): void {
    this.pino.error({ ...fields, err }, message);
  }

  /** Runs `work` so that every line it logs, however deep, carries the request's id. */
  forRequest(id: string, work: () => void): void {
    requestId.run(id, work);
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

/** How much may wait in memory for a reader that has stalled. Further lines are dropped. */
const BACKLOG_BYTES = 4_000_000;

/** Hands each line to the system at once, so that a crash loses none. */
function standardOutput({ production }: Settings): DestinationStream {
  const format = production
    ? (line: string): string => line
    : prettyFactory({ singleLine: true, ignore: 'pid,hostname', translateTime: 'SYS:HH:MM:ss' });
  return {
    write: (line) => {
      if (process.stdout.writableLength < BACKLOG_BYTES) process.stdout.write(format(line));
    },
  };
}

/** A driver's error carries the query's parameters and a parser's the raw body, so only these parts are kept. */
function describeError(error: unknown): Fields {
  if (!(typeof error === 'object' && error !== null)) return { message: String(error) };
  const { name, message, code, stack } = error as NodeJS.ErrnoException;
  return { type: name, message, code, stack };
}
