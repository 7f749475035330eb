import { usePolling } from '../use-polling.js';
import type { ImportView } from './counts.js';

const REFRESH_MS = 1000;

export const isBusy = ({ state }: ImportView): boolean =>
  state === 'reading' || state === 'running' || state === 'undoing';

/** Follows an import for as long as the worker is busy with it. */
export const useImportProgress = (initial: ImportView): ImportView =>
  usePolling(`/admin/imports/${initial.id}/progress`, initial, isBusy, REFRESH_MS);
