import { isDeepStrictEqual } from 'node:util';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { DataSource } from 'typeorm';
import { categoryDrawings, type PublicPartner } from '../club/partners.js';
import { repeat } from '../config/repeat.js';
import { builtPicture } from '../pictures/built-pictures.js';
import { PageCache } from '../web/pages/page-cache.service.js';
import { Partner } from './partner.entity.js';
import { pictureOf } from './photos/photo-urls.js';

const REFRESH_MS = 2000;

/**
 * The partners that the site shows, kept in memory so that shared pages read no table. Each web process
 * reads them again every two seconds, and keeps the last list while Postgres is down.
 */
@Injectable()
export class PublishedPartners implements OnModuleInit, OnModuleDestroy {
  /** Newest first. */
  list: readonly PublicPartner[] = [];
  private reading = Promise.resolve();
  private stop?: () => void;

  constructor(
    private readonly database: DataSource,
    private readonly pages: PageCache,
    private readonly host: HttpAdapterHost,
  ) {}

  async onModuleInit(): Promise<void> {
    // A worker has no HTTP adapter, and shows no pages.
    if (!(this.host.httpAdapter as object | null)) return;
    await this.read();
    this.stop = repeat(REFRESH_MS, () => this.refresh());
  }

  onModuleDestroy(): void {
    this.stop?.();
  }

  /** Shows a change in this process at once. Reads take turns, so an older list never replaces a newer one. */
  refresh(): Promise<void> {
    return (this.reading = this.reading.then(() => this.read()).catch(() => undefined));
  }

  private async read(): Promise<void> {
    const partners = await this.database.manager.find(Partner, {
      where: { published: true, state: 'active' },
      order: { createdAt: 'ASC', id: 'ASC' },
    });
    // Partners with no photo take their category's drawings in turn, oldest first, so a new one changes no other's.
    const drawn = { featured: 0, carts: 0, favorites: 0 };
    const list = partners.map(({ id, name, category, blurb, address, website, photo }): PublicPartner => {
      const drawings = categoryDrawings[category];
      const picture = photo
        ? pictureOf(id, photo)
        : builtPicture(drawings[drawn[category]++ % drawings.length] ?? '');
      return { id, name, category, blurb, address, website, picture };
    });
    if (isDeepStrictEqual(list.reverse(), this.list)) return;
    this.list = list;
    this.pages.clear();
  }
}
