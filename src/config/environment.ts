import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { SettingsError } from './settings-error.js';
import { decoderFor } from './text-decoder.js';

export type Environment = Readonly<Record<string, string | undefined>>;

/** The `.env` file in the working folder, overridden by the process's environment. */
export function readEnvironment(file = '.env'): Environment {
  return { ...(existsSync(file) ? parseEnvFile(readFileSync(file), file) : {}), ...process.env };
}

export function parseEnvFile(bytes: Buffer, name: string): Environment {
  const text = decoderFor(bytes).decode(bytes);
  const values = parse(text);
  const faults = text.split(/\r\n?|\n/).flatMap((line, index) => {
    const fault = faultIn(line.trim(), values);
    return fault ? [`${name}, line ${index + 1}: ${fault}.`] : [];
  });
  if (faults.length > 0) throw new SettingsError(faults);
  return values;
}

/** dotenv silently skips a line that it cannot read, and silently cuts a value at a `#`. */
function faultIn(line: string, values: Record<string, string>): string | undefined {
  if (!line || line.startsWith('#')) return undefined;
  if (/^[^=]+=\s*[^\s"'`#][^#]*?(\S#|#\d)/.test(line)) return 'put quotes around a value that holds a #';
  const continuesAValue = Object.values(values).some(
    (value) => value.includes('\n') && value.includes(line.replace(/["']$/, '')),
  );
  return continuesAValue || Object.keys(parse(line)).length > 0 ? undefined : 'expected NAME=value';
}
