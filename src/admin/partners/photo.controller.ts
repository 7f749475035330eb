import { Body, Controller, Post } from '@nestjs/common';
import { Invalid } from '../../club/errors.js';
import { partnerLimits } from '../../club/partners.js';
import { Photos } from '../../partners/photos/photos.service.js';
import { resizePhoto } from '../../partners/photos/resize-photo.js';
import { OperatorsOnly } from '../../web/access.guard.js';
import { page, type Answer } from '../../web/answers.js';
import { Form } from '../../web/forms/form.decorator.js';
import { SeenDto } from '../../web/forms/seen.js';
import { Upload, UploadedBytes, type UploadedFile } from '../../web/uploads/upload.decorator.js';
import { CurrentDeskRequest, type DeskRequest } from '../desk-request.js';
import { Id } from '../record-in-path.js';
import { PartnerActions } from './partner-actions.service.js';

@OperatorsOnly()
@Controller('admin/partners/:id/photo')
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
  @Upload({ field: 'photo', megabytes: partnerLimits.photoMegabytes })
  async replace(
    @Id() id: string,
    @UploadedBytes() file: UploadedFile | undefined,
    @CurrentDeskRequest() desk: DeskRequest,
  ): Promise<Answer> {
    if (!file?.bytes.length) throw new Invalid({ photo: 'Please choose a photo' });
    const photo = await resizePhoto(file.bytes);
    if ('refusal' in photo) throw new Invalid({ photo: photo.refusal });
    return this.actions.perform(desk, id, 'Saved a partner’s photo', (transaction) =>
      this.photos.replace(transaction, id, photo),
    );
  }

  @Post('removal')
  remove(
    @Id() id: string,
    @Body() { seen }: SeenDto,
    @CurrentDeskRequest() desk: DeskRequest,
  ): Promise<Answer> {
    return this.actions.perform(desk, id, 'Removed a partner’s photo', (transaction) =>
      this.photos.remove(transaction, id, seen),
    );
  }
}
