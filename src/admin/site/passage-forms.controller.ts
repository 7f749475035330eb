import { applyDecorators, Body, Post } from '@nestjs/common';
import { fieldNamed } from '../../club/passage-fields.js';
import { isPart, NAME_SLUG, PICTURE_MEGABYTES, type Part, type PassageKey } from '../../club/passages.js';
import { page, type Answer } from '../../web/answers.js';
import { Form } from '../../web/forms/form.decorator.js';
import { pathOf } from '../../web/route.js';
import { Upload, UploadedBytes, type UploadedFile } from '../../web/uploads/upload.decorator.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { PartInPath, PassageInPath } from './parameters.js';
import { PassageForms } from './passage-forms.js';
import { PassageDto } from './passage.dto.js';

type Fields = Record<string, unknown>;

/** A passage's form, which can hold a picture. Without `fixedPart`, the part is the route's. */
const PassageForm = (fixedPart?: Part): MethodDecorator =>
  applyDecorators(
    Form({
      page: (typed, request) => {
        const part = fixedPart ?? String(request.params.part);
        if (!isPart(part)) return page('site/not-found', {});
        return page('admin/site/passage-retry', {
          part,
          action: pathOf(request).toLowerCase().replace(/\/$/, ''),
          fields: Object.keys(typed).filter(fieldNamed),
          isNew: part !== 'club' && !request.params.slug,
        });
      },
      invalidTitle: 'Not saved',
    }),
    Upload({ field: 'picture', megabytes: PICTURE_MEGABYTES, shortTexts: true }),
  );

@DeskController('admin')
export class PassageFormsController {
  constructor(private readonly forms: PassageForms) {}

  @Post('site/:part/:slug')
  @PassageForm()
  save(
    @PassageInPath() key: PassageKey,
    @Body() form: PassageDto,
    @Body() fields: Fields,
    @UploadedBytes() file: UploadedFile | undefined,
    @AtDesk() desk: Desk,
  ): Promise<Answer> {
    return this.forms.save(desk, key, { form, fields, file });
  }

  @Post('site/:part')
  @PassageForm()
  add(
    @PartInPath() part: Part,
    @Body() form: PassageDto,
    @Body() fields: Fields,
    @UploadedBytes() file: UploadedFile | undefined,
    @AtDesk() desk: Desk,
  ): Promise<Answer> {
    return this.forms.add(desk, part, { form, fields, file });
  }

  @Post('club')
  @PassageForm('club')
  rename(
    @Body() form: PassageDto,
    @Body() fields: Fields,
    @UploadedBytes() file: UploadedFile | undefined,
    @AtDesk() desk: Desk,
  ): Promise<Answer> {
    return this.forms.save(desk, { part: 'club', slug: NAME_SLUG }, { form, fields, file });
  }

  @Post('faq')
  @PassageForm('faq')
  addQuestion(@Body() form: PassageDto, @Body() fields: Fields, @AtDesk() desk: Desk): Promise<Answer> {
    return this.forms.add(desk, 'faq', { form, fields });
  }
}
