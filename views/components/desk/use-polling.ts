import { useEffect, useState } from 'react';

/** Starts with `initial`, and fetches a newer value from `url` for as long as `isBusy` holds. */
export function usePolling<Value extends object>(
  url: string,
  initial: Value,
  isBusy: (value: Value) => boolean,
  intervalMs: number,
): Value {
  const [value, setValue] = useState(initial);
  const busy = isBusy(value);

  useEffect(() => {
    if (!busy) return;
    const refresh = async (): Promise<Value> => {
      const response = await fetch(url, { headers: { Accept: 'application/json' } });
      if (!response.ok) throw new Error(response.statusText);
      return (await response.json()) as Value;
    };
    // Each answer, or failure, sets off the next request, so slow ones never pile up.
    const timer = setTimeout(() => void refresh().then(setValue, () => setValue({ ...value })), intervalMs);
    return () => clearTimeout(timer);
  }, [url, value, busy, intervalMs]);

  return value;
}
