import pg from 'pg';
import type { Settings } from '../config/settings.js';
import { CommandError } from './command-error.js';
import { tryPort } from './local/ports.js';

export async function requireFreePort({ port, host }: Settings): Promise<void> {
  await tryPort(port, host).catch((error: unknown) => {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new CommandError(
      code === 'EADDRINUSE'
        ? `Port ${port} is in use. Stop what is using it, or set PORT to another.`
        : `Cannot listen on ${host}, port ${port} (${code ?? message}). Check HOST and PORT.`,
    );
  });
}

export async function requireDatabase({ databaseUrl }: Settings): Promise<void> {
  const client = new pg.Client({ connectionString: databaseUrl, connectionTimeoutMillis: 10_000 });
  await client.connect().catch((error: unknown) => {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new CommandError(
      `Cannot connect to Postgres at ${client.host}:${client.port} (${message || code}). Check DATABASE_URL.`,
    );
  });
  await client.end();
}
