import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Injectable } from '@nestjs/common';
import type { PageAssets } from '../../../views/document.js';
import { clientDir } from '../../config/package-root.js';

interface Chunk {
  file: string;
  imports?: string[];
}

const read = (file: string): string => readFileSync(join(clientDir, file), 'utf8');

/** Maps source file names to the hashed files that Vite built. */
@Injectable()
export class Bundle {
  private readonly manifest = JSON.parse(read('manifest.json')) as Record<string, Chunk | undefined>;

  /** Carrying one of these in the HTML saves a round trip before first paint. */
  readonly inlineStyles = {
    home: read(this.chunk('client/home.sheet.css').file),
    site: read(this.chunk('client/site.sheet.css').file),
  };

  private readonly fonts = this.inlineStyles.site.match(/\/assets\/[\w.-]+\.woff2/g) ?? [];

  /** A private page with a sheet of its own waits for that trip anyway, and links the site's too, which browsers keep. */
  forPage(name: string, sheets: readonly string[], isPrivate: boolean): PageAssets {
    const linksAll = isPrivate && sheets.length > 0;
    const [entry, page] = ['client/main.tsx', `views/pages/${name}.page.tsx`];
    return {
      inlineStyles: linksAll ? undefined : this.inlineStyles[name === 'site/home' ? 'home' : 'site'],
      sheets: (linksAll ? ['site', ...sheets] : sheets).map((sheet) => this.url(`client/${sheet}.sheet.css`)),
      fonts: this.fonts,
      entry: this.url(entry),
      page: this.url(page),
      imports: [...new Set([...this.importsOf(entry), page, ...this.importsOf(page)])].map((key) =>
        this.url(key),
      ),
    };
  }

  private importsOf(key: string): string[] {
    return (this.chunk(key).imports ?? []).flatMap((imported) => [imported, ...this.importsOf(imported)]);
  }

  private url(key: string): string {
    return `/${this.chunk(key).file}`;
  }

  private chunk(key: string): Chunk {
    const chunk = this.manifest[key];
    if (!chunk) throw new Error(`${key} is not in the client bundle. Run "npm run build".`);
    return chunk;
  }
}
