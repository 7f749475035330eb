import { Body, Post, Req } from '@nestjs/common';
import type { Request } from 'express';
import { DataSource } from 'typeorm';
import { Invalid } from '../../club/errors.js';
import { IMPORT_MEGABYTES, LIST_QUESTIONS } from '../../club/import-fields.js';
import { failure, success } from '../../club/toasts.js';
import { Imports } from '../../imports/imports.service.js';
import type { ListFile } from '../../imports/survey.js';
import { answersIn } from '../../tables/answers.js';
import { blaming } from '../../tables/read-table.js';
import { page, redirect, refusal, type Answer } from '../../web/answers.js';
import { Form } from '../../web/forms/form.decorator.js';
import { Upload, UploadedBytes, type UploadedFile } from '../../web/uploads/upload.decorator.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { Id } from '../record-in-path.js';
import { ListDto, PreviewDto } from './import.dto.js';

export const noDraft = refusal(
  409,
  failure(
    'Nothing changed',
    'This list is being read again, or was imported or discarded. Reload to see how things stand.',
  ),
);

/** The file that was chosen, or the cells that were pasted. */
export function listIn(file: UploadedFile | undefined, cells: string): ListFile {
  if (!file && !cells.trim()) throw new Invalid({ file: 'Choose a file, or paste some cells' });
  if (file && cells.trim()) throw new Invalid({ cells: 'Choose a file or paste cells, but not both' });
  const { name, bytes } = file ?? { name: 'Pasted cells', bytes: Buffer.from(cells) };
  return { name, bytes };
}

/** An import before it starts: uploading the list, answering its questions, and starting or discarding it. */
@DeskController('admin/imports')
export class ImportDraftsController {
  constructor(
    private readonly database: DataSource,
    private readonly imports: Imports,
  ) {}

  @Post()
  @Form({ page: () => page('admin/imports/import-new', {}), invalidTitle: 'That list cannot be read' })
  @Upload({ field: 'file', megabytes: IMPORT_MEGABYTES })
  async create(@Body() { cells }: ListDto, @UploadedBytes() file: UploadedFile | undefined): Promise<Answer> {
    const id = await this.imports.receive(listIn(file, cells)).catch(blaming(file ? 'file' : 'cells'));
    return redirect(`/admin/imports/${id}`);
  }

  @Post(':id')
  @Form({ page: (typed, { params }) => page('admin/imports/import-retry', { id: String(params.id), typed }) })
  update(
    @Id() id: string,
    @Body() { consent, start }: PreviewDto,
    @Req() request: Request,
    @AtDesk() desk: Desk,
  ): Promise<Answer> {
    const form = { answers: answersIn(request.body, LIST_QUESTIONS), consent, start };
    return this.database.transaction(async (transaction) => {
      const list = await this.imports.answer(transaction, id, form).catch(blaming('sheet'));
      if (!list) return noDraft;
      if (list.state === 'running')
        await desk.record({ key: 'import.started', subjectId: id, subject: list.name }, transaction);
      if (list.state !== 'draft') return redirect(`/admin/imports/${id}`);
      const next = `Nothing is imported yet.${start ? ' Check it, and press the button again.' : ''}`;
      return redirect(`/admin/imports/${id}`, success('The preview is up to date', next));
    });
  }

  @Post(':id/discard')
  async discard(@Id() id: string): Promise<Answer> {
    if (!(await this.imports.discard(this.database.manager, id))) return noDraft;
    return redirect('/admin/imports', success('Discarded', 'Nobody was added, and the file is deleted.'));
  }
}
