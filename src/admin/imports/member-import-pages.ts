import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { FaultRow } from '../../../views/components/desk/imports/counts.js';
import type { StagedMember } from '../../club/member-imports.js';
import { portlandTime } from '../../club/times.js';
import { Clock } from '../../config/clock.js';
import type { Import, MemberImport } from '../../imports/import.entity.js';
import { MemberImports } from '../../imports/members/member-imports.service.js';
import { MemberPreviews } from '../../imports/members/member-previews.service.js';
import { nextShipmentMonth } from '../../memberships/moves/first-month.js';
import { MoveLetters } from '../../memberships/moves/move-letters.service.js';
import { page, type Page } from '../../web/answers.js';

const FIRST_MEMBERS = 8;

@Injectable()
export class MemberImportPages {
  constructor(
    private readonly database: DataSource,
    private readonly imports: MemberImports,
    private readonly previews: MemberPreviews,
    private readonly letters: MoveLetters,
    private readonly clock: Clock,
  ) {}

  /** The preview of a move, or what it did. */
  async show(record: Import, members: MemberImport, faults: FaultRow[]): Promise<Page> {
    const { id, name, total, consent, memberPreview, startedAt, createdAt } = record;
    const { firstMonth, counts, rehearsal } = members;
    const shown = { id, name, total, consent, faults, firstMonth, counts, rehearsal };
    if (memberPreview) {
      const { table, opening, awaitingConsent, carryingConsent, seen, doubts } = memberPreview;
      const first = await this.previews.staged(id).limit(FIRST_MEMBERS).getMany();
      return page('admin/imports/members-preview', {
        ...{ ...shown, table, opening, awaitingConsent, carryingConsent, seen, doubts },
        source: members.source,
        nextMonth: nextShipmentMonth(this.clock.now()),
        first: first.map(({ listed }) => listed as StagedMember),
      });
    }
    const { manager } = this.database;
    return page('admin/imports/members-moved', {
      ...shown,
      at: portlandTime(startedAt ?? createdAt),
      isUndone: record.state === 'undone',
      obstacle: await this.imports.obstacle(manager, id),
      untold: await this.letters.countUntold(manager),
    });
  }
}
