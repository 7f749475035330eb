import { mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The club's clock, for every process that is started with `env`. It keeps running from where it is put. */
export function movableClock() {
  const folder = mkdtempSync(join(tmpdir(), 'cart-and-table-clock-'));
  const file = join(folder, 'offset');
  let offset = 0;

  function moveBy(milliseconds: number) {
    offset += milliseconds;
    // Renaming keeps a reader from seeing half a number.
    writeFileSync(`${file}.next`, String(offset));
    renameSync(`${file}.next`, file);
  }
  const now = () => new Date(Date.now() + offset);

  moveBy(0);
  return {
    env: { CLOCK_FILE: file },
    now,
    moveBy,
    moveTo: (instant: Date | string) => moveBy(new Date(instant).getTime() - now().getTime()),
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
}
