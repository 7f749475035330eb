import type { ReactElement } from 'react';
import { toasts } from '../../src/club/toasts.js';
import { useForm } from './forms/use-form.js';

/** `className` is the button's. */
export function SignOutButton({ className }: { className?: string }): ReactElement {
  const { action, submit, pending } = useForm('/auth/sign-out', { noAnswer: toasts.noAnswer('sign out') });
  return (
    <form method="post" action={action} onSubmit={submit}>
      <button type="submit" className={className} disabled={pending}>
        Sign Out
      </button>
    </form>
  );
}
