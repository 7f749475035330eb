import { Body, Get, Post, Query, Req } from '@nestjs/common';
import type { Request } from 'express';
import { PhoneInvitations } from '../../counter/phones/invitations.service.js';
import { Phones } from '../../counter/phones/phones.service.js';
import { SpentLists } from '../../counter/spent-lists.service.js';
import { CounterAndSheet } from '../../partners/counter-and-sheet.service.js';
import { Partners } from '../../partners/partners.service.js';
import { People } from '../../people/people.service.js';
import { Redemptions } from '../../shipments/redemptions/redemptions.service.js';
import { Takings } from '../../shipments/redemptions/takings.service.js';
import { page, type Answer } from '../../web/answers.js';
import { EmailDto } from '../../web/forms/email.dto.js';
import { Text } from '../../web/forms/fields.js';
import { Form } from '../../web/forms/form.decorator.js';
import { stampOf } from '../../web/forms/page-stamp.js';
import { AtDesk, DeskController, type Desk, type Details } from '../desk.js';
import { ListFilter } from '../lists.js';
import { found, Id } from '../record-in-path.js';
import { CounterPages } from './counter-pages.js';

class SpentListDto {
  @Text('The list', { max: 20_000, multiline: true })
  codes!: string;
}

const CounterForm = (): MethodDecorator =>
  Form({ page: (_, { params }) => page('admin/counters/counter', { id: String(params.id) }) });

/** A partner's phones, and what they took. */
@DeskController('admin')
export class DeskCountersController {
  constructor(
    private readonly pages: CounterPages,
    private readonly partners: Partners,
    private readonly counterAndSheet: CounterAndSheet,
    private readonly people: People,
    private readonly phones: Phones,
    private readonly invitations: PhoneInvitations,
    private readonly spentLists: SpentLists,
    private readonly redemptions: Redemptions,
    private readonly takings: Takings,
  ) {}

  @Get('partners/:id/counter')
  async show(@Id() id: string, @Query() filter: ListFilter): Promise<Answer> {
    return this.pages.ofPartner(found(await this.partners.find(id)), filter.page);
  }

  @Post('partners/:id/counter-invitation')
  @CounterForm()
  async invite(@Id() id: string, @Body() { email }: EmailDto, @AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform({ key: 'counter.invited', ...(await this.about(id)) }, async (transaction) => {
      await this.invitations.invite(transaction, id, await this.people.findOrAdd(transaction, email));
      return true;
    });
  }

  @Post('counters/:id/removal')
  async remove(@Id() id: string, @AtDesk() desk: Desk): Promise<Answer> {
    const { partnerId, addedAt } = found(await this.phones.find(id));
    const key = addedAt ? 'counter.removed' : 'counter.invitation-withdrawn';
    return desk.perform({ key, ...(await this.about(partnerId)) }, (transaction) =>
      this.phones.remove(transaction, id),
    );
  }

  @Post('partners/:id/redemptions')
  @CounterForm()
  async record(
    @Id() id: string,
    @Body() { codes }: SpentListDto,
    @AtDesk() desk: Desk,
    @Req() request: Request,
  ): Promise<Answer> {
    return desk.perform({ key: 'redemptions.recorded', ...(await this.about(id)) }, async (transaction) => {
      const facts = await this.spentLists.record(transaction, id, codes, stampOf(request)?.pageId);
      return facts.count > 0 && { facts };
    });
  }

  @Post('partners/:id/sheet-retirement')
  async retireSheet(@Id() id: string, @AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform({ key: 'counter.sheet-retired', ...(await this.about(id)) }, (transaction) =>
      this.counterAndSheet.retireSheet(transaction, id),
    );
  }

  @Post('redemptions/:id/undo')
  async undo(@Id() id: string, @AtDesk() desk: Desk): Promise<Answer> {
    const { subjectId, subject } = await this.about(found(await this.takings.find(id)).partnerId);
    return desk.perform({ key: 'redemption.undone', subjectId, subject }, async (transaction) => {
      const facts = await this.redemptions.undo(transaction, id);
      return facts && { facts };
    });
  }

  private async about(partnerId: string): Promise<Details> {
    const { id, name } = found(await this.partners.find(partnerId));
    return { subjectId: id, subject: name, back: `/admin/partners/${id}/counter` };
  }
}
