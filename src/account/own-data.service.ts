import { Injectable, type StreamableFile } from '@nestjs/common';
import { success } from '../club/toasts.js';
import { Erasures } from '../people/erasures.service.js';
import { PersonRecords } from '../people/person-records.service.js';
import type { Person } from '../people/person.entity.js';
import { redirect, type Answer } from '../web/answers.js';
import { jsonDownload } from '../web/downloads.js';

/** The answers to a person who has proved who they are, by password or by a fresh link. */
@Injectable()
export class OwnData {
  constructor(
    private readonly records: PersonRecords,
    private readonly erasures: Erasures,
  ) {}

  holdings(person: Person): Promise<string[]> {
    return this.records.holdings(person);
  }

  async download(person: Person): Promise<StreamableFile> {
    return jsonDownload('cart-and-table-data.json', await this.records.export(person));
  }

  async erase(person: Person): Promise<Answer> {
    await this.erasures.erase(person);
    return redirect('/', success('Erased', 'Your records are gone. Thank you for stopping by.'));
  }
}
