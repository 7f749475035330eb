import { Get, Post, Res } from '@nestjs/common';
import type { Response } from 'express';
import { DataSource } from 'typeorm';
import { Clock } from '../../config/clock.js';
import { MoveLetters } from '../../memberships/moves/move-letters.service.js';
import { CurrentOffer } from '../../offer/current-offer.service.js';
import type { Answer } from '../../web/answers.js';
import { CsvExport } from '../csv-export.service.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { exportColumns, exportedMembers } from './member-export.js';

/** After a move: the letter about it, and the file that moves the members out again. */
@DeskController('admin')
export class MovedMembersController {
  constructor(
    private readonly database: DataSource,
    private readonly letters: MoveLetters,
    private readonly csv: CsvExport,
    private readonly offer: CurrentOffer,
    private readonly clock: Clock,
  ) {}

  @Post('imports/members/letter')
  write(@AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform('import.members-told', async (transaction) => {
      const count = await this.letters.send(transaction);
      return count && { facts: { count } };
    });
  }

  @Get('memberships.csv')
  async export(@AtDesk() desk: Desk, @Res() response: Response): Promise<void> {
    const members = exportedMembers(this.database, this.offer.now, this.clock.now());
    await this.csv.send(response, 'members.csv', members, exportColumns, () =>
      desk.record({ key: 'export.members' }),
    );
  }
}
