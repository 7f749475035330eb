import { startTransition, useEffect, useLayoutEffect, type ReactElement } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { App, type AppProps, type Hydration } from '../views/app.js';
import { rememberArrival } from '../views/components/waitlist/arrival.js';
import { protectEarlyTyping } from './early-typing.js';

rememberArrival();

const root = document.getElementById('root');
if (root) hydrate(root).catch(showFailure);
else console.error('The root element is missing');

async function hydrate(root: HTMLElement): Promise<void> {
  const { module, ...rest } = JSON.parse(
    document.getElementById('hydration')?.textContent ?? '',
  ) as Hydration;
  const page = (await import(/* @vite-ignore */ module)) as { default: AppProps['component'] };
  const endProtection = protectEarlyTyping(root);
  // As a transition, hydration yields to the browser between components and never blocks a tap.
  startTransition(() => {
    hydrateRoot(root, <Hydrated {...rest} component={page.default} onCommit={endProtection} />, {
      onUncaughtError: showFailure,
    });
  });
}

/** Marks the page once its controls work. */
function Hydrated({ onCommit, ...props }: AppProps & { onCommit: () => void }): ReactElement {
  useLayoutEffect(onCommit, [onCommit]);
  useEffect(() => document.documentElement.classList.add('hydrated'), []);
  return <App {...props} />;
}

/** Whatever is left of the server's page stays, and falls back to how it works without scripts. */
function showFailure(error: unknown): void {
  console.error(error);
  const notice = document.createElement('p');
  notice.className = 'start-up-failure';
  notice.role = 'alert';
  notice.textContent = 'An error occurred while loading the application';
  document.body.prepend(notice);
  document.documentElement.classList.remove('js');
}
