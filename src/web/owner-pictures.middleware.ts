import type { RequestHandler } from 'express';
import type { CurrentOffer } from '../offer/current-offer.service.js';
import { brandVersion, type BrandFiles } from '../offer/words/brand-files.service.js';
import { uploadedPicture, type SitePictures } from '../offer/words/site-pictures.service.js';
import { brandFileTypes, type BrandFile } from '../pictures/brand-names.js';

const UPLOADED = /^\/pictures\/\w+\/\d+\.webp$/;

const isBrandFile = (name: string): name is BrandFile => Object.hasOwn(brandFileTypes, name);

/** Serves the logo and the slides' photos that the owner uploaded. Like built files, they need no session. */
export function uploadedPictures(pictures: SitePictures): RequestHandler {
  return async ({ method, path }, response, next) => {
    const bytes = ['GET', 'HEAD'].includes(method) && UPLOADED.test(path) && (await pictures.find(path));
    if (bytes)
      response.set('Cache-Control', 'public, max-age=31536000, immutable').type('image/webp').send(bytes);
    else next();
  };
}

/** Serves a brand file in place of the built one, once the owner has changed what it shows. */
export function redrawnBrandFiles(brand: BrandFiles, current: CurrentOffer): RequestHandler {
  return async ({ method, path, query }, response, next) => {
    const file = path.slice(1);
    if (!isBrandFile(file) || !['GET', 'HEAD'].includes(method)) {
      next();
      return;
    }
    // The page that asks may come from a process that is ahead of this one.
    if (query.v && query.v !== brandVersion(current.now)) await current.refresh();
    const offer = current.now;
    const version = brandVersion(offer);
    if (!version || (file.includes('icon') && !uploadedPicture(offer, 'logo'))) {
      next();
      return;
    }
    const bytes = await brand.read(file, offer);
    response
      .set('Cache-Control', query.v === version ? 'public, max-age=86400' : 'no-cache')
      .set('Cross-Origin-Resource-Policy', 'cross-origin')
      .type(brandFileTypes[file])
      .send(bytes);
  };
}
