import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { SettingsError } from './settings-error.js';

export type Environment = Readonly<Record<string, string | undefined>>;

/** The process's environment, over the `.env` file in the working folder. */
export function readEnvironment(file = '.env'): Environment {
  return { ...(existsSync(file) ? parseEnvFile(readFileSync(file), file) : {}), ...process.env };
}

export function parseEnvFile(bytes: Buffer, name: string): Environment {
  const text = decode(bytes);
  const values = parse(text);
  // dotenv passes over a line that it cannot read, which would leave a setting silently at its default.
  const unread = text
    .split(/\r\n?|\n/)
    .map((line, index) => ({ line: line.trim(), number: index + 1 }))
    .filter(({ line }) => line && !line.startsWith('#') && Object.keys(parse(line)).length === 0)
    .filter(({ line }) => !Object.values(values).some((value) => value.includes(line.replace(/["']$/, ''))));
  if (unread.length > 0) {
    throw new SettingsError(unread.map(({ number }) => `${name}, line ${number}: expected NAME=value.`));
  }
  return values;
}

/** Windows tools save text as UTF-16, or in the old Western code page. A byte order mark is dropped. */
function decode(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}
