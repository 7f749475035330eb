import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { ErasedAddresses } from '../people/erased-addresses.service.js';
import { PersonSteps, type PersonEvent, type PersonStep } from '../people/person-steps.service.js';
import type { Person } from '../people/person.entity.js';
import { IMPORTED_RECORDS } from '../subscribers/lists/imported-records.service.js';
import { addressesIn } from './cells.js';

/** An import holds rows of its file for a while, as text that refers to no person. An erasure reaches those too. */
@Injectable()
export class ImportsStep implements PersonStep {
  readonly tables = [];
  readonly neededPeople = [];

  constructor(
    private readonly erased: ErasedAddresses,
    steps: PersonSteps,
  ) {
    steps.register(this);
  }

  holdings(): Promise<string[]> {
    return Promise.resolve([]);
  }

  timeline(manager: EntityManager, { id }: Person): Promise<PersonEvent[]> {
    return manager.query(
      `SELECT DISTINCT started_at AS at, 'Brought in by an import' AS what, imports.name AS detail
       FROM imports JOIN (${IMPORTED_RECORDS}) AS made ON import_id = imports.id WHERE person_id = $1`,
      [id],
    );
  }

  export(): Promise<object> {
    return Promise.resolve({});
  }

  /** Rows are known by a whole address, be it the person's present one or an earlier. A draft goes whole, with its file. */
  async erase(transaction: EntityManager, { id, email }: Person): Promise<void> {
    const digests = await this.erased.digestsOf(transaction, id);
    const undigested = await transaction.query<{ importId: string; line: number; cells: string[] }[]>(
      'SELECT import_id AS "importId", line, cells FROM import_faults WHERE digests IS NULL',
    );
    const isTheirs = (address: string): boolean => digests.includes(this.erased.digest(address));
    const alsoTheirs = undigested.filter(({ cells }) => addressesIn(cells).some(isTheirs));
    const touched = await transaction.query<{ id: string }[]>(
      `WITH rows AS (DELETE FROM import_rows WHERE digest = ANY($1) OR listed->>'email' = $2 RETURNING import_id),
         faults AS (
           DELETE FROM import_faults
           WHERE digests && $1 OR (import_id, line) IN (SELECT * FROM unnest($3::uuid[], $4::int[]))
           RETURNING import_id)
       SELECT import_id AS id FROM rows UNION SELECT import_id FROM faults`,
      [digests, email, alsoTheirs.map(({ importId }) => importId), alsoTheirs.map(({ line }) => line)],
    );
    await transaction.query('DELETE FROM imports WHERE started_at IS NULL AND id = ANY($1)', [
      touched.map((draft) => draft.id),
    ]);
  }

  move(): Promise<void> {
    return Promise.resolve();
  }
}
