import { Body, Get, Post, Query } from '@nestjs/common';
import { AddressChanges } from '../../people/address-changes.service.js';
import { Erasures } from '../../people/erasures.service.js';
import { People } from '../../people/people.service.js';
import { PersonRecords } from '../../people/person-records.service.js';
import { page, type Answer } from '../../web/answers.js';
import { Form } from '../../web/forms/form.decorator.js';
import { SeenDto } from '../../web/forms/seen.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { ListFilter, paged } from '../lists.js';
import { NotesDto } from '../notes.dto.js';
import { found, Id } from '../record-in-path.js';
import { aboutPerson, personRow } from './person-list.js';
import { PersonPages } from './person-pages.service.js';
import { AddressDto } from './person.dto.js';

@DeskController('admin/people')
export class PeopleController {
  constructor(
    private readonly people: People,
    private readonly records: PersonRecords,
    private readonly pages: PersonPages,
    private readonly addressChanges: AddressChanges,
    private readonly erasures: Erasures,
  ) {}

  @Get()
  async index(@Query() filter: ListFilter): Promise<Answer> {
    const { rows, ...list } = await paged(this.people.matching(filter.q), filter, personRow);
    const roles = await this.records.roles(rows.map(({ id }) => id));
    return page('admin/people/people', {
      filter: { q: filter.q },
      list: { ...list, rows: rows.map((row) => ({ ...row, roles: roles.get(row.id) ?? [] })) },
    });
  }

  @Get(':id')
  async show(@Id() id: string): Promise<Answer> {
    return page('admin/people/person', await this.pages.of(found(await this.people.find(id))));
  }

  @Post(':id/notes')
  @Form({ page: (_, { path }) => page('admin/notes', { action: path }) })
  saveNotes(@Id() id: string, @Body() form: NotesDto, @AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform({ key: 'person.notes-saved', ...aboutPerson(id) }, (transaction) =>
      this.people.saveNotes(transaction, id, form),
    );
  }

  @Post(':id/address')
  @Form({
    page: ({ seen = '' }, { params }) => page('admin/people/address', { id: String(params.id), email: seen }),
  })
  correctAddress(@Id() id: string, @Body() form: AddressDto, @AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform('person.moved', async (transaction) => {
      const moved = await this.addressChanges.correct(transaction, id, form);
      return moved && { ...aboutPerson(moved.id), facts: { merged: moved.id !== id } };
    });
  }

  @Post(':id/erasure')
  async erase(@Id() id: string, @Body() { seen }: SeenDto, @AtDesk() desk: Desk): Promise<Answer> {
    const erase = await this.erasures.prepare(found(await this.people.find(id)), seen);
    const back = id === desk.operator.personId ? '/' : '/admin/people';
    return desk.perform({ key: 'person.erased', personId: id, back }, erase);
  }
}
