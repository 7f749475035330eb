import { useSyncExternalStore } from 'react';

const neverChanges = () => (): void => undefined;

/** False on the server and while hydrating, so that both render the same markup. True afterward. */
export const useHydrated = (): boolean =>
  useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
