import { Body, Get, Post } from '@nestjs/common';
import { CurrentOffer } from '../../offer/current-offer.service.js';
import { People } from '../../people/people.service.js';
import { ListWriter } from '../../subscribers/lists/list-writer.service.js';
import { page, type Answer } from '../../web/answers.js';
import { Form } from '../../web/forms/form.decorator.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { AddPersonDto } from './import.dto.js';

/** One person, under the rules of an import. */
@DeskController('admin/waitlist')
export class AddPersonController {
  constructor(
    private readonly writer: ListWriter,
    private readonly people: People,
    private readonly offer: CurrentOffer,
  ) {}

  @Get('new')
  blank(): Answer {
    return page('admin/imports/add-person', {});
  }

  @Post()
  @Form({ page: () => page('admin/imports/add-person', {}) })
  async add(@Body() form: AddPersonDto, @AtDesk() desk: Desk): Promise<Answer> {
    form.plan = (await this.offer.chosenPlan(form.plan)).id;
    return desk.perform('waitlist.added', async (transaction) => {
      await this.writer.addByHand(transaction, form);
      const person = await this.people.withEmail(form.email, transaction);
      return person && { personId: person.id, back: `/admin/people/${person.id}` };
    });
  }
}
