import { Injectable } from '@nestjs/common';
import type { TakingRow } from '../../../views/components/desk/counters/taking-table.js';
import type { PhoneRow } from '../../../views/pages/admin/counters/counter.page.js';
import { portlandTime } from '../../club/times.js';
import type { CounterPhone } from '../../counter/phones/counter-phone.entity.js';
import { Phones } from '../../counter/phones/phones.service.js';
import type { Partner } from '../../partners/partner.entity.js';
import { People } from '../../people/people.service.js';
import { Takings, type Taking } from '../../shipments/redemptions/takings.service.js';
import { page, type Page } from '../../web/answers.js';
import { PAGE_SIZE } from '../lists.js';

/** What the desk shows of a partner's counter. */
@Injectable()
export class CounterPages {
  constructor(
    private readonly phones: Phones,
    private readonly takings: Takings,
    private readonly people: People,
  ) {}

  async ofPartner(
    { id, name, personId, counterSince, keepsSheet }: Partner,
    pageNumber: number,
  ): Promise<Page> {
    const phones = await this.phones.ofPartner(id);
    const people = await this.people.findAll([{ personId }, ...phones].flatMap((one) => one.personId ?? []));
    const emailOf = (wanted: string | null): string => people.find((one) => one.id === wanted)?.email ?? '';
    const takings = await this.takings.ofPartner(id, {
      offset: (pageNumber - 1) * PAGE_SIZE,
      limit: PAGE_SIZE + 1,
    });
    return page('admin/counters/counter', {
      id,
      name,
      contactEmail: emailOf(personId),
      since: counterSince ? portlandTime(counterSince) : undefined,
      keepsSheet,
      phones: phones
        .filter(({ removedAt }) => !removedAt)
        .map((phone): PhoneRow => ({
          id: phone.id,
          name: phone.addedAt && nameOf(phone.id, phones),
          browser: phone.browser,
          email: emailOf(phone.personId),
          at: portlandTime(phone.lastUsedAt ?? phone.invitedAt),
        })),
      list: {
        rows: takings.slice(0, PAGE_SIZE).map((taking) => takingRow(taking, phones)),
        page: pageNumber,
        hasMore: takings.length > PAGE_SIZE,
      },
    });
  }

  async takingsOfCard({ id, partnerId }: { id: string; partnerId: string }): Promise<TakingRow[]> {
    const phones = await this.phones.ofPartner(partnerId);
    return (await this.takings.ofCard(id)).map((taking) => takingRow(taking, phones));
  }
}

/** Phones are numbered in the order in which they were set up. A removed one keeps its number. */
const nameOf = (id: string, phones: CounterPhone[]): string =>
  `Phone ${phones.findIndex((one) => one.id === id) + 1}`;

function takingRow(
  { id, at, cardId, cardNumber, cents, leftCents, isUndone, phoneId }: Taking,
  phones: CounterPhone[],
): TakingRow {
  const by = phoneId ? nameOf(phoneId, phones) : 'An operator';
  return { id, at: portlandTime(at), cardId, cardNumber, cents, leftCents, isUndone, by };
}
