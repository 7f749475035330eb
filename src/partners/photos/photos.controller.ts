import { Controller, Get, Param, Query, Res, StreamableFile } from '@nestjs/common';
import { isUUID } from 'class-validator';
import type { Response } from 'express';
import { NotFound } from '../../club/errors.js';
import { Public } from '../../web/access.guard.js';
import { Photos } from './photos.service.js';

/** Open to anyone who has the address, since a card shows the photo of a partner that is not on the site. */
@Public()
@Controller('partners/:id/photo')
export class PhotosController {
  constructor(private readonly photos: Photos) {}

  @Get(':file')
  async show(
    @Param('id') id: string,
    @Param('file') file: string,
    @Query('v') version: unknown,
    @Res({ passthrough: true }) response: Response,
  ): Promise<StreamableFile> {
    const wellFormed = isUUID(id) && /^\w+\.(webp|jpg)$/.test(file);
    const photo = wellFormed && (await this.photos.find(id, file, String(version)));
    if (!photo) throw new NotFound();
    const lifetime = photo.version === version ? 'max-age=31536000, immutable' : 'max-age=300';
    // The answer to someone signed in may renew their cookie, which no shared cache may keep.
    response.setHeader('Cache-Control', `${response.req.viewer ? 'private' : 'public'}, ${lifetime}`);
    response.setHeader('Cross-Origin-Resource-Policy', 'cross-origin');
    return new StreamableFile(photo.bytes, { type: file.endsWith('.jpg') ? 'image/jpeg' : 'image/webp' });
  }
}
