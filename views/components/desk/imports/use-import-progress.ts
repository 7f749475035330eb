import { useEffect, useState } from 'react';
import type { ImportView } from './counts.js';

const REFRESH_MS = 1000;

export const isBusy = ({ state }: ImportView): boolean =>
  state === 'reading' || state === 'running' || state === 'undoing';

/** An import as it now stands, for as long as the worker has it. */
export function useImportProgress(first: ImportView): ImportView {
  const [view, setView] = useState(first);
  const [id, busy] = [view.id, isBusy(view)];
  useEffect(() => {
    if (!busy) return;
    const refresh = async (): Promise<void> => {
      const response = await fetch(`/admin/imports/${id}/progress`, {
        headers: { Accept: 'application/json' },
      });
      if (response.ok) setView((await response.json()) as ImportView);
    };
    // A refresh that fails is made up for by the next.
    const timer = setInterval(() => void refresh().catch(() => undefined), REFRESH_MS);
    return () => clearInterval(timer);
  }, [id, busy]);
  return view;
}
