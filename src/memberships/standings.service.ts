import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import type { MembershipFigures } from '../../views/components/desk/memberships/membership-totals.js';
import type { Standing } from '../club/membership.js';
import type { Person } from '../people/person.entity.js';
import { LINE_STANDINGS, WAITING } from '../subscribers/waitlist/line.service.js';
import { INVITED, OPEN_INVITATIONS, RARE_STANDINGS, STANDINGS } from './standings.js';
import { OPEN_QUESTIONS } from './stripe/prices/price-questions.service.js';

export interface PersonStanding {
  /** Null for someone who is neither in line nor invited, and never was a member. */
  standing: Standing | null;
  monthsLeft: number;
  subscriptionId: string | null;
}

@Injectable()
export class Standings {
  constructor(private readonly database: DataSource) {}

  async of(personId: string, manager: EntityManager = this.database.manager): Promise<PersonStanding> {
    const found = await this.ofAll([personId], manager);
    return found.get(personId) ?? { standing: null, monthsLeft: 0, subscriptionId: null };
  }

  async ofAll(
    personIds: string[],
    manager: EntityManager = this.database.manager,
  ): Promise<Map<string, PersonStanding>> {
    const rows = await manager.query<(PersonStanding & { id: string })[]>(
      `SELECT given.person_id AS id, coalesce(months, 0) AS "monthsLeft", subscription_id AS "subscriptionId",
         coalesce(member.standing, invited.standing, line.standing) AS standing
       FROM unnest($1::uuid[]) AS given (person_id)
       LEFT JOIN (${STANDINGS} AND person_id = ANY($1)) AS member USING (person_id)
       LEFT JOIN (SELECT person_id, 'invited' AS standing FROM memberships WHERE invited_at IS NOT NULL) AS invited
         USING (person_id)
       LEFT JOIN (${LINE_STANDINGS}) AS line USING (person_id)`,
      [personIds],
    );
    return new Map(rows.map(({ id, ...standing }) => [id, standing]));
  }

  /**
   * Narrows a query of people, under the alias `row`, to a standing. With none, to those who are members now.
   * Members come newest first, an order that an index gives, so only one page of standings is worked out.
   */
  narrow(people: SelectQueryBuilder<Person>, standing: Standing | ''): SelectQueryBuilder<Person> {
    if (standing === 'waiting') {
      return people
        .andWhere(`row.id IN (${WAITING})`)
        .andWhere(
          'NOT EXISTS (SELECT FROM memberships WHERE person_id = "row".id AND invited_at IS NOT NULL)',
        );
    }
    if (standing === 'invited')
      return people.andWhere(`row.id IN (SELECT person_id FROM (${OPEN_INVITATIONS}) AS invited)`);
    return people
      .innerJoin(`(${RARE_STANDINGS[standing] ?? STANDINGS})`, 'member', 'member.person_id = row.id')
      .andWhere(standing ? 'member.standing = :standing' : `member.standing <> 'ended'`, { standing })
      .orderBy('member.since', 'DESC')
      .addOrderBy('member.person_id', 'DESC');
  }

  async figures(): Promise<MembershipFigures> {
    const [figures] = await this.database.query<[MembershipFigures]>(
      `SELECT * FROM (
         SELECT count(*) FILTER (WHERE standing <> 'ended')::int AS members,
           count(*) FILTER (WHERE standing = 'paused')::int AS paused,
           count(*) FILTER (WHERE standing = 'failing')::int AS failing
         FROM (${STANDINGS}) AS standings
       ) AS members, (
         SELECT count(*)::int AS invited, count(since)::int AS joined
         FROM (${INVITED}) AS invited LEFT JOIN memberships USING (person_id)
       ) AS invitations, (
         SELECT count(DISTINCT person_id)::int AS "stillInvited" FROM (${OPEN_INVITATIONS}) AS open
       ) AS unanswered, (
         SELECT (count(*) + (SELECT count(*) FROM (${OPEN_QUESTIONS}) AS asked))::int AS "toReview"
         FROM payment_reviews WHERE settled_at IS NULL AND price_id IS NULL
       ) AS reviews`,
    );
    return figures;
  }
}
