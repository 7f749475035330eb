import { Body, Get, Post } from '@nestjs/common';
import { Conflict } from '../../club/errors.js';
import { People } from '../../people/people.service.js';
import { ListWriter } from '../../subscribers/lists/list-writer.service.js';
import type { Outcome } from '../../subscribers/lists/import-record.js';
import { page, type Answer } from '../../web/answers.js';
import { Form } from '../../web/forms/form.decorator.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { AddPersonDto } from './import.dto.js';

const refusals: Partial<Record<Outcome, string>> = {
  known: 'This address is on the waitlist already.',
  unsubscribed: 'This address has unsubscribed. Its owner can join on the site.',
  erased: 'This address was erased from the club. Only its owner can bring it back, by joining on the site.',
  bounced: 'Mail to this address has bounced, so it is on the do-not-mail list.',
};

/** One person, under the rules of an import. */
@DeskController('admin/waitlist')
export class AddPersonController {
  constructor(
    private readonly writer: ListWriter,
    private readonly people: People,
  ) {}

  @Get('new')
  blank(): Answer {
    return page('admin/add-person', {});
  }

  @Post()
  @Form({ page: () => page('admin/add-person', {}) })
  add(@Body() { name, email, zip, plan, consent }: AddPersonDto, @AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform('waitlist.added', async (transaction) => {
      const [outcome = 'known'] = await this.writer.write(
        transaction,
        [{ name, email, zip, plan, standing: 'confirmed', agreed: true, source: 'added by hand' }],
        { importId: null, consent },
      );
      const reason = refusals[outcome];
      if (reason) throw new Conflict('Nobody was added', reason, { email: reason });
      const person = await this.people.withEmail(email, transaction);
      return person && { personId: person.id, back: `/admin/people/${person.id}` };
    });
  }
}
