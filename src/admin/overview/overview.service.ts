import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Day } from '../../../views/components/desk/overview/sign-up-chart.js';
import type { PageProps } from '../../../views/pages/index.js';
import { Accounts } from '../../auth/accounts/accounts.service.js';
import { Books } from '../../books/books.service.js';
import { everyPlan } from '../../club/plans.js';
import { Clock } from '../../config/clock.js';
import { lastBackupAt } from '../../database/restores/backup.entity.js';
import { GiftViews } from '../../gifts/gift-views.service.js';
import { MailHealth } from '../../mail/mail-health.service.js';
import { Standings } from '../../memberships/standings.service.js';
import { StripeConnections } from '../../memberships/stripe/stripe-connections.service.js';
import { CurrentOffer } from '../../offer/current-offer.service.js';
import { Sources } from '../../subscribers/sources/sources.service.js';
import { SubscriberCounts, type EntryCount } from '../../subscribers/subscriber-counts.service.js';
import { inLineStatuses } from '../../subscribers/waitlist/waitlist-entry.entity.js';
import { mailFindings, whyMailWaits } from '../mail/health-words.js';
import { stripeFindings } from '../memberships/stripe-words.js';
import { Alerts } from '../restore/alerts.service.js';
import { Readiness } from '../shipments/readiness.service.js';
import { backupFinding } from './first-evening-words.js';
import { FirstEvening } from './first-evening.service.js';

const CHART_DAYS = 30;
const TOP_SOURCES = 8;
const dayLabel = new Intl.DateTimeFormat('en-US', { timeZone: 'UTC', month: 'short', day: 'numeric' });

const sum = (counts: EntryCount[]): number => counts.reduce((total, { count }) => total + count, 0);

@Injectable()
export class Overview {
  constructor(
    private readonly database: DataSource,
    private readonly firstEvening: FirstEvening,
    private readonly counts: SubscriberCounts,
    private readonly sources: Sources,
    private readonly accounts: Accounts,
    private readonly mailHealth: MailHealth,
    private readonly readiness: Readiness,
    private readonly standings: Standings,
    private readonly books: Books,
    private readonly gifts: GiftViews,
    private readonly stripe: StripeConnections,
    private readonly alerts: Alerts,
    private readonly clock: Clock,
    private readonly offer: CurrentOffer,
  ) {}

  async today(): Promise<PageProps<'admin/overview/overview'>> {
    const [waiting, held, entries, accounts, health, days, sources] = await Promise.all([
      this.counts.applications('waiting'),
      this.counts.applications('held'),
      this.counts.entries(),
      this.accounts.count(),
      this.mailHealth.report(),
      this.signUpsByDay(),
      this.sources.top(TOP_SOURCES),
    ]);
    const offer = this.offer.now;
    const confirmed = entries.filter(({ status }) => inLineStatuses.includes(status));
    const stripe = await this.stripe.status();
    const memberships = await this.standings.figures();
    const lastBackup = await lastBackupAt(this.database.manager);
    return {
      setup: await this.firstEvening.steps({ members: memberships.members, stripe, lastBackup }),
      backup: backupFinding(lastBackup),
      alerts: await this.alerts.now(),
      readiness: await this.readiness.today(),
      stripeTrouble: stripeFindings(stripe).filter(({ tone }) => tone === 'bad'),
      memberships,
      books: await this.books.thisMonth(),
      stuckGifts: await this.gifts.count('stuck'),
      applications: { waiting, held },
      waitlist: {
        total: sum(confirmed),
        invited: sum(entries.filter(({ status }) => status === 'invited')),
        unconfirmed: sum(entries.filter(({ status }) => status === 'unconfirmed')),
        plans: everyPlan(offer)
          .map(({ id, name }) => ({
            id,
            name,
            count: sum(confirmed.filter(({ plan }) => plan === id)),
          }))
          .filter(({ id, count }) => count > 0 || offer.plans.some((plan) => plan.id === id)),
      },
      accounts,
      mailHealth: mailFindings(health),
      mailStopped: whyMailWaits(health).some(({ tone }) => tone === 'bad'),
      days,
      sources,
    };
  }

  /** Portland's last dates, ending with today. */
  private async signUpsByDay(): Promise<Day[]> {
    const today = Date.parse(this.clock.today().date);
    const days = Array.from({ length: CHART_DAYS }, (_, index) =>
      new Date(today - (CHART_DAYS - 1 - index) * 86_400_000).toISOString().slice(0, 10),
    );
    const [entries, applications, accounts] = await Promise.all([
      this.counts.entriesByDay(days),
      this.counts.applicationsByDay(days),
      this.accounts.countByDay(days),
    ]);
    return days.map((day, index) => ({
      label: dayLabel.format(new Date(day)),
      waitlist: entries[index] ?? 0,
      applications: applications[index] ?? 0,
      accounts: accounts[index] ?? 0,
    }));
  }
}
