import { readdirSync, watch, type FSWatcher } from 'node:fs';
import { join } from 'node:path';

/**
 * Calls `onChange` once things are quiet after a change anywhere under `roots`. Each folder is watched alone,
 * since on Linux Node's recursive watch loses sight of a file once an editor has saved by replacing it.
 */
export function watchFolders(roots: string[], onChange: () => void): void {
  let watchers: FSWatcher[] = [];
  let quiet: NodeJS.Timeout | undefined;

  function noticeChange(): void {
    clearTimeout(quiet);
    quiet = setTimeout(() => {
      watchAll(); // Folders may have come or gone.
      onChange();
    }, 100);
  }

  function watchAll(): void {
    for (const watcher of watchers) watcher.close();
    watchers = roots.flatMap(foldersIn).map((folder) => watch(folder, noticeChange));
  }

  watchAll();
}

function foldersIn(folder: string): string[] {
  const children = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return [folder, ...children.flatMap(({ name }) => foldersIn(join(folder, name)))];
}
