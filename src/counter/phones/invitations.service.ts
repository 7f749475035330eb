import { Injectable } from '@nestjs/common';
import { DataSource, IsNull, type EntityManager } from 'typeorm';
import { Conflict, deadLink, NotFound } from '../../club/errors.js';
import { Clock } from '../../config/clock.js';
import { lockRow } from '../../database/lock-row.js';
import { Hold } from '../../database/restores/hold.service.js';
import { Outbox } from '../../mail/outbox.service.js';
import { CounterAndSheet } from '../../partners/counter-and-sheet.service.js';
import type { Partner } from '../../partners/partner.entity.js';
import { Partners } from '../../partners/partners.service.js';
import type { Person } from '../../people/person.entity.js';
import { CounterPhone } from './counter-phone.entity.js';
import { oldestOpenInvitation, Phones, tokenDigest, type Phone } from './phones.service.js';

interface Acceptance {
  /** For the browser's cookie. */
  token: string;
  browser: string;
  /** The counter that this browser has been until now. */
  former?: Phone;
}

const isOpen = ({ addedAt, removedAt, invitedAt }: CounterPhone): boolean =>
  !addedAt && !removedAt && invitedAt > oldestOpenInvitation();

/** An invitation makes one browser a counter, once. */
@Injectable()
export class PhoneInvitations {
  constructor(
    private readonly database: DataSource,
    private readonly phones: Phones,
    private readonly partners: Partners,
    private readonly counterAndSheet: CounterAndSheet,
    private readonly outbox: Outbox,
    private readonly hold: Hold,
    private readonly clock: Clock,
  ) {}

  async invite(transaction: EntityManager, partnerId: string, person: Person): Promise<void> {
    await this.hold.refuse(transaction, 'Inviting a counter');
    const { state } = await this.partner(transaction, partnerId);
    if (state === 'closed') throw new Conflict('Not invited', 'This partner has closed. Reopen it first.');
    await this.mail(transaction, partnerId, person);
  }

  /** Ends those that wait in someone's old mailbox, and sends each anew. */
  async follow(transaction: EntityManager, from: Person, to: Person): Promise<void> {
    const waiting = await transaction.findBy(CounterPhone, { personId: from.id, addedAt: IsNull() });
    for (const invitation of waiting) {
      await this.phones.remove(transaction, invitation.id);
      if (isOpen(invitation)) await this.mail(transaction, invitation.partnerId, to);
    }
  }

  /** The partner of an invitation that can still be accepted. */
  async partnerOf(id: string): Promise<Partner> {
    const invitation = await this.phones.find(id);
    if (!invitation || !isOpen(invitation)) deadLink('counter-invitation');
    return this.partner(this.database.manager, invitation.partnerId);
  }

  /** A repeat with the same token changes nothing, and is not refused. */
  async accept(id: string, { token, browser, former }: Acceptance): Promise<void> {
    await this.database.transaction(async (transaction) => {
      const invitation = await lockRow(transaction, CounterPhone, { id, removedAt: IsNull() });
      if (invitation?.tokenDigest === tokenDigest(token)) return;
      if (!invitation || !isOpen(invitation)) deadLink('counter-invitation');
      // A backup can hold as open an invitation that has been used since.
      if (await this.hold.isOn(transaction))
        throw new Conflict('Not set up', 'The club is checking its records. Ask it for a new invitation.');

      const { id: partnerId, name: partnerName } = await this.partner(transaction, invitation.partnerId);
      const now = (): string => 'now()';
      await transaction.update(CounterPhone, id, {
        tokenDigest: tokenDigest(token),
        browser,
        addedAt: now,
        lastUsedAt: now,
      });
      await this.counterAndSheet.turnCounterOn(transaction, partnerId, this.clock.now());
      if (former && (await this.phones.remove(transaction, former.id)))
        await this.phones.record(transaction, former, { key: 'counter.removed' });
      await this.phones.record(
        transaction,
        { partnerId, partnerName },
        { key: 'counter.added', facts: { browser } },
      );
    });
  }

  private async mail(transaction: EntityManager, partnerId: string, person: Person): Promise<void> {
    const { name } = await this.partner(transaction, partnerId);
    const { id } = await transaction.save(
      transaction.create(CounterPhone, { partnerId, personId: person.id }),
    );
    await this.outbox.add(transaction, {
      kind: 'counter-invitation',
      to: person.email,
      personId: person.id,
      about: { id },
      props: { partner: name },
    });
  }

  private async partner(manager: EntityManager, id: string): Promise<Partner> {
    const partner = await this.partners.find(id, manager);
    if (!partner) throw new NotFound();
    return partner;
  }
}
