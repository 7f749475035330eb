import { Get, Post, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import type { ImportView } from '../../../views/components/desk/imports/counts.js';
import { NotFound } from '../../club/errors.js';
import { Imports } from '../../imports/imports.service.js';
import { MemberImports } from '../../imports/members/member-imports.service.js';
import { page, type Answer } from '../../web/answers.js';
import { CsvExport } from '../csv-export.service.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { ListFilter, paged } from '../lists.js';
import { found, Id } from '../record-in-path.js';
import { firstFaults, importPage, importView } from './import-pages.js';
import { MemberImportPages } from './member-import-pages.js';

@DeskController('admin/imports')
export class ImportsController {
  constructor(
    private readonly imports: Imports,
    private readonly members: MemberImports,
    private readonly memberPages: MemberImportPages,
    private readonly csv: CsvExport,
  ) {}

  @Get()
  async index(@Query() filter: ListFilter): Promise<Answer> {
    return page('admin/imports/imports', { list: await paged(this.imports.all(), filter, importView) });
  }

  @Get(':id')
  async show(@Id() id: string): Promise<Answer> {
    const record = found(await this.imports.find(id));
    if (!record.members) return importPage(this.imports, record);
    return this.memberPages.show(record, record.members, await firstFaults(this.imports, id));
  }

  @Get(':id/progress')
  async progress(@Id() id: string): Promise<ImportView> {
    return importView(found(await this.imports.find(id)));
  }

  /** The rows as they came, so that the file can be mended and brought again. */
  @Get(':id/faults.csv')
  async faults(@Id() id: string, @Res() response: Response): Promise<void> {
    const { headings } = found(await this.imports.find(id));
    if (headings.length === 0) throw new NotFound();
    await this.csv.send(response, 'faulty-rows.csv', this.imports.faultsOf(id), [
      ...headings.map((heading, at): [string, string] => [heading, `coalesce("row".cells->>${at}, '')`]),
      ['Line', '"row".line'],
      ['Reason', '"row".reason'],
    ]);
  }

  @Post(':id/undo')
  async undo(@Id() id: string, @AtDesk() desk: Desk): Promise<Answer> {
    const ofMembers = (await this.imports.find(id))?.members;
    const key = ofMembers ? 'import.members-undone' : 'import.undone';
    return desk.perform({ key, back: `/admin/imports/${id}` }, async (transaction) => {
      const undone = await (ofMembers ? this.members : this.imports).undo(transaction, id);
      return undone && { subject: undone.name };
    });
  }
}
