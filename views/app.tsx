import type { ComponentType, ReactElement } from 'react';
import { FormResults } from './components/forms/form-results.js';
import { Toaster } from './components/toasts/toaster.js';
import { useSessionSync } from './components/use-session-sync.js';
import { ShellContext, type Shell } from './shell.js';

export interface AppProps {
  component: ComponentType<object>;
  props: object;
  shell: Shell;
}

/** What the browser needs to render the same tree again. `module` is the URL of the page's code. */
export type Hydration = Omit<AppProps, 'component'> & { module: string };

/** The tree that the server renders and the browser hydrates. */
export function App({ component: Page, props, shell }: AppProps): ReactElement {
  return (
    <ShellContext value={useSessionSync(shell)}>
      <Toaster initial={shell.toast}>
        <FormResults initial={shell.form}>
          <Page {...props} />
        </FormResults>
      </Toaster>
    </ShellContext>
  );
}
