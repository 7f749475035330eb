import { Body, Post } from '@nestjs/common';
import { Invalid } from '../../club/errors.js';
import { partnerLimits } from '../../club/partners.js';
import { Photos } from '../../partners/photos/photos.service.js';
import { resizeUpload } from '../../pictures/own-process.js';
import { page, type Answer } from '../../web/answers.js';
import { Form } from '../../web/forms/form.decorator.js';
import { SeenDto } from '../../web/forms/seen.js';
import { Upload, UploadedBytes, type UploadedFile } from '../../web/uploads/upload.decorator.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { Id } from '../record-in-path.js';
import { PartnerActions } from './partner-actions.js';

@DeskController('admin/partners/:id/photo')
export class DeskPhotoController {
  constructor(
    private readonly photos: Photos,
    private readonly actions: PartnerActions,
  ) {}

  @Post()
  @Form({
    page: (_, { params }) => page('admin/partners/photo', { id: String(params.id) }),
    invalidTitle: 'Photo not saved',
  })
  @Upload({ field: 'photo', megabytes: partnerLimits.photoMegabytes, shortTexts: true })
  async replace(
    @Id() id: string,
    @UploadedBytes() file: UploadedFile | undefined,
    @AtDesk() desk: Desk,
  ): Promise<Answer> {
    if (!file?.bytes.length) throw new Invalid({ photo: 'Please choose a photo' });
    const photo = await resizeUpload('photo', file.bytes);
    if ('refusal' in photo) throw new Invalid({ photo: photo.refusal });
    return this.actions.perform(desk, id, 'partner.photo-saved', (transaction) =>
      this.photos.replace(transaction, id, photo),
    );
  }

  @Post('removal')
  remove(@Id() id: string, @Body() { seen }: SeenDto, @AtDesk() desk: Desk): Promise<Answer> {
    return this.actions.perform(desk, id, 'partner.photo-removed', (transaction) =>
      this.photos.remove(transaction, id, seen),
    );
  }
}
