import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { PersonSteps, type PersonEvent, type PersonStep } from '../../people/person-steps.service.js';
import type { Person } from '../../people/person.entity.js';

/** An import holds rows of its file for a while, as text that refers to no person. An erasure reaches those too. */
@Injectable()
export class ImportsStep implements PersonStep {
  readonly tables = [];
  readonly keeps = [];

  constructor(steps: PersonSteps) {
    steps.register(this);
  }

  holdings(): Promise<string[]> {
    return Promise.resolve([]);
  }

  timeline(manager: EntityManager, { id }: Person): Promise<PersonEvent[]> {
    return manager.query(
      `SELECT DISTINCT started_at AS at, 'Brought in by an import' AS what, imports.name AS detail
       FROM imports JOIN subscribers ON import_id = imports.id WHERE person_id = $1`,
      [id],
    );
  }

  export(): Promise<object> {
    return Promise.resolve({});
  }

  /** A draft that names the person goes whole, since it holds the file. */
  async erase(transaction: EntityManager, { email, name }: Person): Promise<void> {
    const row = `listed->>'email' = $1`;
    const fault = `(strpos(lower(cells::text), $1) > 0 OR (cells ? $2 AND $2 <> ''))`;
    await transaction.query(
      `DELETE FROM imports WHERE started_at IS NULL AND id IN (
         SELECT import_id FROM import_rows WHERE ${row} UNION SELECT import_id FROM import_faults WHERE ${fault})`,
      [email, name],
    );
    await transaction.query(`DELETE FROM import_rows WHERE ${row}`, [email]);
    await transaction.query(`DELETE FROM import_faults WHERE ${fault}`, [email, name]);
  }

  move(): Promise<void> {
    return Promise.resolve();
  }
}
