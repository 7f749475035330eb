import { useEffect, useMemo, useState } from 'react';
import type { Shell } from '../shell.js';

type Role = Shell['role'];

/** Whether the page in view was made for this role and suits no other. */
const isOnlyFor = (role: Role): boolean =>
  (role === 'visitor' ? /^\/auth(\/sign-(in|up)|\/second-factor)?\/?$/i : /^\/(account|admin)\b/i).test(
    location.pathname,
  );

/**
 * Returns the shell, and updates its role when another tab signs in or out, or Back brings up an old page.
 * A public page changes in place and keeps what was typed. A private page navigates away.
 */
export function useSessionSync(shell: Shell): Shell {
  const [role, setRole] = useState(shell.role);

  useEffect(() => {
    async function askServer(): Promise<void> {
      const response = await fetch('/auth/session', { headers: { Accept: 'application/json' } });
      const now = (await response.json()) as { role: Role };
      if (!response.ok || now.role === role) return;
      if (isOnlyFor(role)) location.replace('/auth');
      else setRole(now.role);
    }
    // Without an answer, the page stays as it is.
    const check = (): void => void askServer().catch(() => undefined);

    function onShow({ persisted }: PageTransitionEvent): void {
      if (!persisted) return;
      if (role === 'visitor' || !isOnlyFor(role)) {
        check();
        return;
      }
      document.body.hidden = true;
      location.reload();
    }

    const tabs = new BroadcastChannel('session');
    tabs.onmessage = ({ data }) => {
      if (data !== role) check();
    };
    tabs.postMessage(role);
    addEventListener('pageshow', onShow);
    return () => {
      tabs.close();
      removeEventListener('pageshow', onShow);
    };
  }, [role]);

  return useMemo(() => ({ ...shell, role }), [shell, role]);
}
