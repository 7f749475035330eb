import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { SetupStep } from '../../../views/components/desk/overview/first-evening.js';
import { Activity } from '../../activity/activity.service.js';
import { originalClub } from '../../club/club.js';
import { Settings } from '../../config/settings.js';
import { MailHealth } from '../../mail/mail-health.service.js';
import { countUnmoved } from '../../memberships/stripe/moves/moved-in.js';
import type { ConnectionStatus } from '../../memberships/stripe/stripe-connections.service.js';
import { CurrentOffer } from '../../offer/current-offer.service.js';
import { ShipmentStatuses } from '../../shipments/shipment-statuses.service.js';
import { setupSteps } from './first-evening-words.js';

/** What the overview has read already. */
interface Known {
  members: number;
  stripe: ConnectionStatus | null;
  lastBackup: Date | null;
}

/** A new club's checklist. No tick is stored: each is read from what the club has done. */
@Injectable()
export class FirstEvening {
  constructor(
    private readonly database: DataSource,
    private readonly statuses: ShipmentStatuses,
    private readonly activity: Activity,
    private readonly mailHealth: MailHealth,
    private readonly offer: CurrentOffer,
    private readonly settings: Settings,
  ) {}

  /** Null once every step is done, or a package has left. */
  async steps({ members, stripe, lastBackup }: Known): Promise<SetupStep[] | null> {
    if (await this.statuses.hasSentAny()) return null;
    const [done, partners, shipments, hasTestLeft, unmoved] = await Promise.all([
      this.activity.whichOf(this.database.manager, [
        'plan.added',
        'plan.changed',
        'plan.retired',
        'setup.offer-kept',
        'setup.stripe-declined',
      ]),
      this.statuses.allPartners(),
      this.statuses.list(),
      this.mailHealth.hasTestLeft(),
      countUnmoved(this.database.manager),
    ]);
    const offer = this.offer.now;
    const active = partners.filter(({ state }) => state === 'active');
    const isOwnOffer = offer.club.name !== originalClub.name && done.some((key) => key.startsWith('plan.'));
    const steps = setupSteps({
      offer,
      isOfferSettled: isOwnOffer || done.includes('setup.offer-kept'),
      mail: this.catchesMail() ? 'caught' : hasTestLeft ? 'tested' : 'untested',
      stripe,
      takesNoCards: done.includes('setup.stripe-declined'),
      members,
      unmoved,
      partners: active.length,
      codes: active.reduce((sum, { inStock }) => sum + inStock, 0),
      approvedMonth: shipments.findLast(({ state }) => state === 'approved')?.month,
      lastBackup,
    });
    return steps.every(({ isDone }) => isDone) ? null : steps;
  }

  /** A local run's inbox and the compose file's accept every mail, and pass none on. */
  private catchesMail(): boolean {
    const { inboxUrl, smtpUrl } = this.settings;
    return inboxUrl !== undefined || smtpUrl.startsWith('smtp://mailpit:');
  }
}
