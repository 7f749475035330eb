import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { readIfThere } from './files.js';

/** Pids are reused, so the file also says when the process began. */
export function writePidFile(file: string, pid: number): void {
  writeFileSync(file, `${pid}\n${beganAt(pid) ?? 'ended'}\n`);
}

export function readPidFile(file: string): { pid: number; running: boolean } | undefined {
  const [pid, began] = readIfThere(file)?.split('\n') ?? [];
  return pid && began ? { pid: Number(pid), running: beganAt(Number(pid)) === began } : undefined;
}

/** Undefined for a process that has ended, a zombie (state Z) included. */
function beganAt(pid: number): string | undefined {
  try {
    if (process.platform === 'linux') {
      const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
      const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
      const boot = readIfThere('/proc/sys/kernel/random/boot_id')?.trim();
      return fields[0] === 'Z' ? undefined : [boot, fields[19]].join(' ');
    }
    const ps = execFileSync('/bin/ps', ['-o', 'state=,lstart=', '-p', String(pid)], { env: { TZ: 'UTC' } });
    const [state, ...time] = ps.toString().trim().split(/\s+/);
    return state?.startsWith('Z') ? undefined : time.join(' ');
  } catch {
    return undefined;
  }
}
