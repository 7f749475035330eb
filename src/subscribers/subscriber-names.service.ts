import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { People, type Naming } from '../people/people.service.js';

/** Keeps each person's name and search keywords in step with their applications and their entry. */
@Injectable()
export class SubscriberNames {
  constructor(private readonly people: People) {}

  /** The name that counts is a confirmed entry's, and then the latest application's. */
  async refresh(transaction: EntityManager, personIds: string[]): Promise<void> {
    const namings = await transaction.query<(Naming & { id: string })[]>(
      `SELECT person.id,
         coalesce((array_agg(name ORDER BY name = '', status IN ('unconfirmed', 'held'), kind DESC, created_at DESC))[1], '') AS name,
         string_agg(concat_ws(' ', name, metadata->>'restaurant_name', coalesce(metadata->>'full_address', zip)), ' ') AS keywords
       FROM unnest($1::uuid[]) AS person (id) LEFT JOIN subscribers ON person_id = person.id
       GROUP BY person.id`,
      [[...new Set(personIds)]],
    );
    await this.people.rename(transaction, namings);
  }
}
