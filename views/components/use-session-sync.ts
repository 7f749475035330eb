import { useEffect, useMemo, useState } from 'react';
import { toasts } from '../../src/club/toasts.js';
import type { SessionState, Shell } from '../shell.js';
import { forgetAllDrafts, hasUnsavedInput } from './forms/drafts.js';

/** What a tab tells the others when it loads. Only a private page knows its account. */
interface Report extends SessionState {
  justSignedOut: boolean;
}

const HOMES = { visitor: '/auth', member: '/account', operator: '/admin' };

const isSignInPage = (): boolean => /^\/auth(\/sign-(in|up)|\/second-factor)?\/?$/i.test(location.pathname);

/**
 * Returns the shell, and updates its role when another tab signs in or out, or Back brings up an old page.
 * A public page changes in place and keeps what was typed. A private page navigates away. One with unsaved
 * input does so only for a deliberate sign-out: otherwise it stays, and the server refuses what it should.
 */
export function useSessionSync(shell: Shell): Shell {
  const [role, setRole] = useState(shell.role);
  const accountId = shell.stamp?.accountId;
  const justSignedOut = role === 'visitor' && shell.toast?.text === toasts.signedOut.text;

  useEffect(() => {
    async function askServer(signedOut: boolean): Promise<void> {
      const response = await fetch('/auth/session', { headers: { Accept: 'application/json' } });
      const now = (await response.json()) as SessionState;
      if (!response.ok || (now.role === role && (!accountId || now.accountId === accountId))) return;
      if (role === 'visitor' && isSignInPage()) location.replace('/auth');
      else if (role === 'visitor' || !accountId) setRole(now.role);
      else if (signedOut || ![...document.forms].some(isUnsavedPost)) location.replace(HOMES[now.role]);
    }
    // Without an answer, the page stays as it is.
    const check = (signedOut = false): void => void askServer(signedOut).catch(() => undefined);

    function onShow({ persisted }: PageTransitionEvent): void {
      if (!persisted) return;
      if (!accountId) {
        check();
        return;
      }
      document.body.hidden = true;
      location.reload();
    }

    const tabs = new BroadcastChannel('session');
    tabs.onmessage = ({ data }: MessageEvent<Report>) => {
      if (data.justSignedOut) forgetAllDrafts();
      if (data.role !== role || (accountId && data.accountId !== accountId)) check(data.justSignedOut);
    };
    if (justSignedOut) forgetAllDrafts();
    tabs.postMessage({ role, accountId, justSignedOut } satisfies Report);
    addEventListener('pageshow', onShow);
    return () => {
      tabs.close();
      removeEventListener('pageshow', onShow);
    };
  }, [role, accountId, justSignedOut]);

  return useMemo(() => ({ ...shell, role }), [shell, role]);
}

const isUnsavedPost = (form: HTMLFormElement): boolean => form.method === 'post' && hasUnsavedInput(form);
