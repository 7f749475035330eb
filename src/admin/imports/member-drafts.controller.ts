import { Body, Get, Post, Query, Req } from '@nestjs/common';
import type { Request } from 'express';
import { DataSource } from 'typeorm';
import { NotFound } from '../../club/errors.js';
import { MEMBER_QUESTIONS, memberLimits, type StagedMember } from '../../club/member-imports.js';
import { success } from '../../club/toasts.js';
import { Imports } from '../../imports/imports.service.js';
import { MemberImports } from '../../imports/members/member-imports.service.js';
import { MemberPreviews } from '../../imports/members/member-previews.service.js';
import { answersIn } from '../../tables/answers.js';
import { blaming } from '../../tables/read-table.js';
import { page, redirect, type Answer } from '../../web/answers.js';
import { Form } from '../../web/forms/form.decorator.js';
import { refuseIfChanged } from '../../web/forms/seen.js';
import { Upload, UploadedBytes, type UploadedFile } from '../../web/uploads/upload.decorator.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { paged } from '../lists.js';
import { found, Id } from '../record-in-path.js';
import { listIn, noDraft } from './drafts.controller.js';
import { CorrectionDto, ListDto, MoveDto, StagedFilter } from './import.dto.js';

/** A move of members before it is made: bringing the sheet, answering, correcting, and agreeing to it. */
@DeskController('admin/imports')
export class MemberDraftsController {
  constructor(
    private readonly database: DataSource,
    private readonly imports: Imports,
    private readonly members: MemberImports,
    private readonly previews: MemberPreviews,
  ) {}

  @Get('members')
  new(): Answer {
    return page('admin/imports/members-new', {});
  }

  @Post('members')
  @Form({ page: () => page('admin/imports/members-new', {}), invalidTitle: 'That list cannot be read' })
  @Upload({ field: 'file', megabytes: memberLimits.megabytes })
  async create(@Body() { cells }: ListDto, @UploadedBytes() file: UploadedFile | undefined): Promise<Answer> {
    const list = listIn(file, cells);
    const id = await this.database
      .transaction((transaction) => this.members.draft(transaction, 'sheet', list))
      .catch(blaming(file ? 'file' : 'cells'));
    return redirect(`/admin/imports/${id}`);
  }

  @Post(':id/as-members')
  async readAsMembers(@Id() id: string): Promise<Answer> {
    const draftId = await this.database
      .transaction((transaction) => this.members.draftInstead(transaction, id))
      .catch(blaming('file'));
    return draftId ? redirect(`/admin/imports/${draftId}`) : noDraft;
  }

  @Get(':id/members')
  async list(@Id() id: string, @Query() filter: StagedFilter): Promise<Answer> {
    const { name, members, memberPreview } = found(await this.imports.find(id));
    if (!members) throw new NotFound();
    if (!memberPreview) return redirect(`/admin/imports/${id}`);
    const { q, show } = filter;
    return page('admin/imports/members-list', {
      ...{ id, name, filter: { q, show } },
      months: members.rehearsal.map(({ month }) => month),
      list: await paged(this.previews.staged(id, filter), filter, ({ listed }) => listed as StagedMember),
    });
  }

  @Post(':id/months')
  @Form({ page: (_, { params }) => page('admin/imports/members-correct', { id: String(params.id) }) })
  correct(@Id() id: string, @Body() { email, months }: CorrectionDto): Promise<Answer> {
    return this.database.transaction(async (transaction) => {
      const draft = await this.members.lockDraft(transaction, id);
      if (!draft) return noDraft;
      await this.members.correct(transaction, draft, email, months);
      return redirect(`/admin/imports/${id}/members`, success('Corrected', 'The rehearsal is up to date.'));
    });
  }

  /** It moves in only what the operator has seen: with any other answers, it makes a new preview. */
  @Post(':id/move')
  @Form({
    page: (typed, { params }) =>
      page('admin/imports/import-retry', { id: `${String(params.id)}/move`, typed }),
  })
  move(
    @Id() id: string,
    @Body() form: MoveDto,
    @Req() request: Request,
    @AtDesk() desk: Desk,
  ): Promise<Answer> {
    const { consent, start, seen } = form;
    const back = `/admin/imports/${id}`;
    return this.database.transaction(async (transaction) => {
      const draft = await this.members.lockDraft(transaction, id);
      if (!draft) return noDraft;
      const asked = draft.memberPreview.table.choices.map(({ name }) => name);
      const answers = answersIn(request.body, [...MEMBER_QUESTIONS, ...asked]);
      if (!start || !this.members.isAsShown(draft, answers)) {
        await this.members.answer(transaction, draft, answers, consent).catch(blaming('sheet'));
        const next = `Nobody is moved in yet.${start ? ' Check it, and press the button again.' : ''}`;
        return redirect(back, success('The preview is up to date', next));
      }
      refuseIfChanged(seen, draft.memberPreview.seen, {
        text: 'Nobody was moved in: the preview has changed.',
      });
      if (!(await this.members.start(transaction, draft, consent))) {
        const next = 'The club has changed since it was made. Check it, and press the button again.';
        return redirect(back, success('The preview is up to date', next));
      }
      await desk.record({ key: 'import.members-moved', subjectId: id, subject: draft.name }, transaction);
      return redirect(back);
    });
  }
}
