import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { useHydrated } from '../use-hydrated.js';
import { SignInForm } from './sign-in-form.js';
import { SignUpForm } from './sign-up-form.js';

const tabs = [
  { id: 'sign-in', label: 'Sign In', href: '/auth' },
  { id: 'sign-up', label: 'Sign Up', href: '/auth/sign-up' },
] as const;

export type AuthTab = (typeof tabs)[number]['id'];

/** Each tab is a link to a page of its own, which is how they work without scripts. */
export function AuthTabs({ initial }: { initial: AuthTab }): ReactElement {
  const [open, setOpen] = useState(initial);
  const scripted = useHydrated();

  function onKeyDown(event: KeyboardEvent): void {
    const other = open === 'sign-in' ? 'sign-up' : 'sign-in';
    const targets: Record<string, AuthTab | undefined> = {
      ArrowLeft: other,
      ArrowRight: other,
      Home: 'sign-in',
      End: 'sign-up',
      ' ': open,
    };
    const target = targets[event.key];
    if (!target || event.altKey || event.metaKey) return;
    event.preventDefault();
    setOpen(target);
    document.getElementById(`${target}-tab`)?.focus();
  }

  return (
    <>
      <div className="auth-tabs" role="tablist" aria-label="Account" onKeyDown={onKeyDown}>
        {tabs.map(({ id, label, href }) => (
          <a
            key={id}
            id={`${id}-tab`}
            href={href}
            role="tab"
            aria-selected={id === open}
            aria-controls="auth-panel"
            tabIndex={scripted && id !== open ? -1 : undefined}
            onClick={(event) => {
              event.preventDefault();
              setOpen(id);
            }}
          >
            {label}
          </a>
        ))}
      </div>
      <div id="auth-panel" role="tabpanel" aria-labelledby={`${open}-tab`}>
        {open === 'sign-in' ? <SignInForm /> : <SignUpForm />}
      </div>
    </>
  );
}
