import type { ReactElement } from 'react';
import { arrivalFrom, arrivalIn, firstArrival, type Arrival } from '../../../src/club/arrival.js';
import { useHydrated } from '../use-hydrated.js';

const STORAGE_KEY = 'arrival';

let remembered: Arrival | undefined;

/**
 * In the browser, on every page: keeps how this tab's visitor found the club, until they reach the join form.
 * A link's own source replaces an earlier one, and a referring site does not.
 */
export function rememberArrival(): void {
  const [here, before] = [
    arrivalIn(new URLSearchParams(location.search)),
    arrivalFrom(document.referrer, location.host),
  ];
  remembered = firstArrival(here, before);
  try {
    remembered = firstArrival(
      here,
      arrivalIn(new URLSearchParams(sessionStorage.getItem(STORAGE_KEY) ?? '')),
      before,
    );
    if (remembered.source || remembered.ref)
      sessionStorage.setItem(STORAGE_KEY, new URLSearchParams({ ...remembered }).toString());
  } catch {
    // Storage throws in some private windows. What this page and the one before it say still counts.
  }
}

/** Posts the visitor's source and referrer. A cached page is the same for everyone, so it has no `fromServer`. */
export function ArrivalFields({ fromServer }: { fromServer?: Arrival }): ReactElement {
  const inBrowser = useHydrated() ? remembered : undefined;
  const { source, ref } = firstArrival(inBrowser ?? {}, fromServer ?? {});
  return (
    <>
      <input type="hidden" name="source" value={source} />
      <input type="hidden" name="ref" value={ref} />
    </>
  );
}
