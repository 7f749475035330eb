import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Offer } from '../../club/offer.js';
import type { Part } from '../../club/passages.js';
import type { Picture } from '../../club/picture.js';
import { builtPicture } from '../../pictures/built-pictures.js';
import { CurrentOffer } from '../current-offer.service.js';
import { PictureFile } from './picture-file.entity.js';

/** What the owner has uploaded in place of a picture in `client/art`, by that picture's name. */
export function uploadedPicture({ edits }: Offer, name: string): Picture | undefined {
  const part: Part = name === 'logo' ? 'club' : 'slides';
  const edit = edits.find((one) => one.part === part && (part === 'club' || one.slug === name));
  return edit?.picture ?? undefined;
}

export const shownPicture = (offer: Offer, name: string): Picture =>
  uploadedPicture(offer, name) ?? builtPicture(name);

const pathsOf = ({ sources }: Picture): string[] =>
  sources.flatMap(({ srcSet }) => srcSet.split(', ').map((copy) => copy.split(' ')[0] ?? ''));

/** The files of the owner's pictures. Those on the site are held in memory, and so are served with Postgres down. */
@Injectable()
export class SitePictures implements OnApplicationBootstrap {
  private readonly held = new Map<string, Buffer>();

  constructor(
    private readonly database: DataSource,
    private readonly offer: CurrentOffer,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    // A file that could not be read now is read when it is first asked for.
    this.offer.onChange(() => void this.holdShown().catch(() => undefined));
    await this.holdShown();
  }

  async find(path: string): Promise<Buffer | undefined> {
    const bytes =
      this.held.get(path) ?? (await this.database.manager.findOneBy(PictureFile, { path }))?.bytes;
    if (bytes && this.shownPaths().includes(path)) this.held.set(path, bytes);
    return bytes;
  }

  private async holdShown(): Promise<void> {
    const shown = this.shownPaths();
    for (const path of this.held.keys()) if (!shown.includes(path)) this.held.delete(path);
    for (const path of shown) await this.find(path);
  }

  private shownPaths(): string[] {
    return this.offer.now.edits.flatMap(({ picture, isHidden }) =>
      picture && !isHidden ? pathsOf(picture) : [],
    );
  }
}
