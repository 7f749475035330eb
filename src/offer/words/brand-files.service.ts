import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Injectable } from '@nestjs/common';
import { originalClub } from '../../club/club.js';
import type { Offer } from '../../club/offer.js';
import { clientDir } from '../../config/package-root.js';
import { BRAND_SCENE, type BrandFile } from '../../pictures/brand-names.js';
import { builtPicture } from '../../pictures/built-pictures.js';
import { inOwnProcess } from '../../pictures/own-process.js';
import type { Art } from '../../pictures/svg.js';
import { SitePictures, uploadedPicture } from './site-pictures.service.js';

/** Changes with whatever the brand files are drawn from. It is undefined while the built ones are still true. */
export function brandVersion(offer: Offer): string | undefined {
  const { name, tagline } = offer.club;
  const uploads = ['logo', BRAND_SCENE].map((picture) => uploadedPicture(offer, picture)?.src);
  if (name === originalClub.name && tagline === originalClub.tagline && !uploads.some(Boolean))
    return undefined;
  return createHash('sha256')
    .update(JSON.stringify([name, tagline, uploads]))
    .digest('hex')
    .slice(0, 10);
}

/** Added to a brand file's address, so that browsers and other sites fetch it again after a change. */
export function brandQuery(offer: Offer): string {
  const version = brandVersion(offer);
  return version ? `?v=${version}` : '';
}

/**
 * The icons, the mailed logo and the link preview. After a change at the desk, each process draws them when
 * it first needs one. They are never stored, so they also follow a later change in `src/club` or `client/art`.
 */
@Injectable()
export class BrandFiles {
  private drawn?: { version: string; files: Promise<Record<BrandFile, Buffer>> };

  constructor(private readonly pictures: SitePictures) {}

  async read(file: BrandFile, offer: Offer): Promise<Buffer> {
    const version = brandVersion(offer);
    if (!version) return readFile(join(clientDir, file));
    if (this.drawn?.version !== version) this.drawn = { version, files: this.draw(offer) };
    try {
      return (await this.drawn.files)[file];
    } catch (error) {
      this.drawn = undefined;
      throw error;
    }
  }

  private async draw(offer: Offer): Promise<Record<BrandFile, Buffer>> {
    const [mark, scene] = await Promise.all([this.art(offer, 'logo'), this.art(offer, BRAND_SCENE)]);
    return inOwnProcess('brand', { mark, scene, words: offer.club });
  }

  private async art(offer: Offer, name: string): Promise<Art> {
    const uploaded = uploadedPicture(offer, name);
    const { src } = uploaded ?? builtPicture(name);
    const bytes = await (uploaded ? this.pictures.find(src) : readFile(join(clientDir, src)));
    if (!bytes) throw new Error(`The picture "${name}" was replaced while it was being drawn`);
    return { kind: src.endsWith('.svg') ? 'drawing' : 'photograph', bytes };
  }
}
