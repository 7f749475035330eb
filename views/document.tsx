import type { ReactElement } from 'react';
import { renderToStaticMarkup, renderToString } from 'react-dom/server';
import { App, type AppProps, type Hydration } from './app.js';
import { BEFORE_PAINT } from './before-paint.js';
import { FIRST_SCREEN } from './first-screen.js';
import { inks } from './inks.js';
import type { Head } from './head.js';
import { Scripts } from './scripts.js';

export interface PageAssets {
  inlineStyles?: string;
  sheets: string[];
  fonts: string[];
  entry: string;
  page: string;
  /** Every module that the entry and the page need, so that the browser can fetch them in parallel. */
  imports: string[];
}

interface Props extends AppProps {
  head: Head;
  assets: PageAssets;
  /** Follows the address of each icon, and of the link preview. */
  brandQuery: string;
  isPreview: boolean;
}

export function renderDocument({ head, assets, brandQuery, isPreview, ...app }: Props): string {
  const hydration: Hydration = { module: assets.page, props: app.props, shell: app.shell };
  return `<!doctype html>${renderToStaticMarkup(
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="theme-color" content={inks.fir} />
        <Description head={head} shell={app.shell} brandQuery={brandQuery} />
        <script dangerouslySetInnerHTML={{ __html: BEFORE_PAINT }} />
        {head.opensWithPicture && <script dangerouslySetInnerHTML={{ __html: FIRST_SCREEN }} />}
        {assets.fonts.map((font) => (
          <link key={font} rel="preload" href={font} as="font" type="font/woff2" crossOrigin="" />
        ))}
        {assets.inlineStyles && <style dangerouslySetInnerHTML={{ __html: assets.inlineStyles }} />}
        {assets.sheets.map((sheet) => (
          <link key={sheet} rel="stylesheet" href={sheet} />
        ))}
        <link rel="icon" href={`/favicon.ico${brandQuery}`} sizes="32x32" />
        <link rel="icon" href={`/favicon.svg${brandQuery}`} type="image/svg+xml" />
        <link rel="apple-touch-icon" href={`/apple-touch-icon.png${brandQuery}`} />
      </head>
      <body>
        <div id="root" dangerouslySetInnerHTML={{ __html: renderToString(<App {...app} />) }} />
        {isPreview && (
          <aside className="preview-notice" aria-label="Preview">
            <p>
              <strong>This is a preview, and nothing is saved.</strong> Close this tab to go back to your
              form.
            </p>
          </aside>
        )}
        <Json id="hydration" type="application/json" value={hydration} />
        {head.structuredData && <Json type="application/ld+json" value={head.structuredData} />}
        <Scripts assets={assets} waiting={head.opensWithPicture} />
      </body>
    </html>,
  )}`;
}

/** For search engines and link previews. */
function Description({
  head,
  shell,
  brandQuery,
}: Pick<Props, 'head' | 'shell' | 'brandQuery'>): ReactElement {
  const {
    origin,
    offer: { club },
  } = shell;
  const title = head.canonical === '/' ? `${club.name}: ${head.title}` : `${head.title} · ${club.name}`;
  const description = head.description ?? club.tagline;
  const url = head.canonical && `${origin}${head.canonical}`;
  return (
    <>
      <title>{title}</title>
      <meta name="description" content={description} />
      {url ? <link rel="canonical" href={url} /> : <meta name="robots" content="noindex" />}
      {url && <meta property="og:url" content={url} />}
      <meta property="og:type" content="website" />
      <meta property="og:site_name" content={club.name} />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
      <meta property="og:image" content={`${origin}/link-preview.png${brandQuery}`} />
      <meta name="twitter:card" content="summary_large_image" />
    </>
  );
}

/** With `<` escaped, no text in the value can close the element. */
function Json({ value, ...attributes }: { id?: string; type: string; value: object }): ReactElement {
  return (
    <script
      {...attributes}
      dangerouslySetInnerHTML={{ __html: JSON.stringify(value).replaceAll('<', '\\u003c') }}
    />
  );
}
