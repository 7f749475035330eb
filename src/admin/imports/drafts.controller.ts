import { isDeepStrictEqual } from 'node:util';
import { Body, Post, Req } from '@nestjs/common';
import type { Request } from 'express';
import { DataSource } from 'typeorm';
import { Invalid } from '../../club/errors.js';
import { IMPORT_MEGABYTES, LIST_QUESTIONS } from '../../club/import-fields.js';
import { answersOf, isSettled } from '../../club/table-preview.js';
import { failure, success } from '../../club/toasts.js';
import { Imports } from '../../imports/imports.service.js';
import { answersIn, doubtsOf } from '../../tables/answers.js';
import { TableError } from '../../tables/read-table.js';
import { page, redirect, refusal, type Answer } from '../../web/answers.js';
import { Form } from '../../web/forms/form.decorator.js';
import { Upload, UploadedBytes, type UploadedFile } from '../../web/uploads/upload.decorator.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { Id } from '../record-in-path.js';
import { ListDto, PreviewDto } from './import.dto.js';

const noDraft = refusal(
  409,
  failure(
    'Nothing changed',
    'This list is being read again, or was imported or discarded. Reload to see how things stand.',
  ),
);

/** An import before it starts: uploading the list, answering its questions, and starting or discarding it. */
@DeskController('admin/imports')
export class ImportDraftsController {
  constructor(
    private readonly database: DataSource,
    private readonly imports: Imports,
  ) {}

  @Post()
  @Form({ page: () => page('admin/import-new', {}), invalidTitle: 'That list cannot be read' })
  @Upload({ field: 'file', megabytes: IMPORT_MEGABYTES })
  async create(@Body() { cells }: ListDto, @UploadedBytes() file: UploadedFile | undefined): Promise<Answer> {
    if (!file && !cells.trim()) throw new Invalid({ file: 'Choose a file, or paste some cells' });
    if (file && cells.trim()) throw new Invalid({ cells: 'Choose a file or paste cells, but not both' });
    const { name, bytes } = file ?? { name: 'Pasted cells', bytes: Buffer.from(cells) };
    try {
      return redirect(`/admin/imports/${await this.imports.receive({ name, bytes })}`);
    } catch (error) {
      throw error instanceof TableError ? new Invalid({ [file ? 'file' : 'cells']: error.message }) : error;
    }
  }

  /** It starts only what the operator has seen: with any other answers, it shows a new preview. */
  @Post(':id')
  @Form({ page: (typed, { params }) => page('admin/import-retry', { id: String(params.id), typed }) })
  update(
    @Id() id: string,
    @Body() { consent, start }: PreviewDto,
    @Req() request: Request,
    @AtDesk() desk: Desk,
  ): Promise<Answer> {
    return this.database.transaction(async (transaction) => {
      const draft = await this.imports.lockDraft(transaction, id);
      if (!draft) return noDraft;
      const { table } = draft.preview;
      const answers = answersIn(request.body, LIST_QUESTIONS);
      const asShown = [answersOf(table), draft.answers].some((shown) => isDeepStrictEqual(answers, shown));
      if (start && asShown) {
        if (!isSettled(table)) {
          const doubts = doubtsOf(table);
          return refusal(
            422,
            failure('Nothing was imported', 'The preview has questions to answer first.'),
            doubts,
          );
        }
        await this.imports.start(transaction, draft, consent);
        await desk.record({ key: 'import.started', subjectId: id, subject: draft.name }, transaction);
        return redirect(`/admin/imports/${id}`);
      }
      await this.imports.noteConsent(transaction, id, consent);
      const ready =
        asShown ||
        (await this.imports.revise(transaction, draft, answers).catch((error: unknown) => {
          throw error instanceof TableError ? new Invalid({ sheet: error.message }) : error;
        }));
      if (!ready) return redirect(`/admin/imports/${id}`);
      const next = start
        ? 'Nothing is imported yet. Check it, and press the button again.'
        : 'Nothing is imported yet.';
      return redirect(`/admin/imports/${id}`, success('The preview is up to date', next));
    });
  }

  @Post(':id/discard')
  async discard(@Id() id: string): Promise<Answer> {
    if (!(await this.imports.discard(this.database.manager, id))) return noDraft;
    return redirect('/admin/imports', success('Discarded', 'Nobody was added, and the file is deleted.'));
  }
}
