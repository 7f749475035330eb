import type { ReactElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { WAITING_SCRIPTS_ID } from './first-screen.js';

interface Props {
  assets: { entry: string; imports: string[] };
  /** For `FIRST_SCREEN` to release them. */
  waiting?: boolean;
}

/** A page's modules. They never block rendering, and come at low priority. */
export function Scripts({ assets: { entry, imports }, waiting }: Props): ReactElement {
  const modules = (
    <>
      {imports.map((module) => (
        <link key={module} rel="modulepreload" href={module} fetchPriority="low" />
      ))}
      <script type="module" src={entry} fetchPriority="low" />
    </>
  );
  if (!waiting) return modules;
  // React would lift links that were the template's children out into the head.
  return (
    <template id={WAITING_SCRIPTS_ID} dangerouslySetInnerHTML={{ __html: renderToStaticMarkup(modules) }} />
  );
}
