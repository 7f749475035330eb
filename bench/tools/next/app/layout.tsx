import type { ReactElement, ReactNode } from 'react';
import { preload } from 'react-dom';
import type { HomeWords } from '../../../../src/club/home.js';
import { BEFORE_PAINT } from '../../../../views/before-paint.js';
import '../.product/site.css';
import { fonts, props } from './product.js';

const { title, description } = (props as { words: HomeWords }).words.search;
export const metadata = { title, description, icons: '/favicon.svg' };

export default function Layout({ children }: { children: ReactNode }): ReactElement {
  for (const font of fonts) preload(font, { as: 'font', type: 'font/woff2', crossOrigin: '' });
  return (
    <html lang="en" suppressHydrationWarning>
      <head>
        <script dangerouslySetInnerHTML={{ __html: BEFORE_PAINT }} />
      </head>
      <body>
        <div id="root">{children}</div>
      </body>
    </html>
  );
}
