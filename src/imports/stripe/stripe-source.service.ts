import { Injectable } from '@nestjs/common';
import { everyPlan, findPlan, type Plan } from '../../club/plans.js';
import type { AccountCopy } from '../../memberships/stripe/moves/account-copy.js';
import { StripeMembers, type MetPrice } from '../../memberships/stripe/moves/stripe-members.service.js';
import { CurrentOffer } from '../../offer/current-offer.service.js';
import type { Questions } from '../../tables/questions.js';
import { MemberSources, type MemberList, type MemberSource } from '../members/member-source.js';
import type { ListFile } from '../survey.js';

/** No plan's id has a space. */
const NO_PLAN = 'no plan';

/** Reads members from the copy of a Stripe account, and asks what each price means. */
@Injectable()
export class StripeSource implements MemberSource {
  readonly kind = 'stripe';

  constructor(
    private readonly members: StripeMembers,
    private readonly offer: CurrentOffer,
    sources: MemberSources,
  ) {
    sources.register(this);
  }

  async read({ bytes }: ListFile, questions: Questions, firstMonth: string): Promise<MemberList> {
    const copy = JSON.parse(bytes.toString()) as AccountCopy;
    if (!this.members.isUsable(copy))
      questions.problem(
        'The club’s Stripe key has changed since this was read. Discard it, and read Stripe again.',
      );
    const subscribers = await this.members.in(copy, firstMonth, (price) => this.ask(questions, price));

    const list: MemberList = {
      rows: [],
      faults: [],
      headings: ['Email', 'Name', 'Months left', 'Stripe customer id'],
    };
    for (const [at, { typedEmail, ...row }] of subscribers.entries()) {
      const ids = row.customerIds.join(' ');
      const listed = {
        line: at + 1,
        cells: [row.email || typedEmail, row.name, String(row.monthsLeft), ids],
      };
      if (row.email) list.rows.push({ ...row, ...listed });
      else list.faults.push({ ...listed, reason: `${row.name || ids} has no usable address at Stripe` });
    }
    return list;
  }

  /** A price that has a meaning is shown with it, and not asked about again. */
  private ask(questions: Questions, { id, label, use, planId }: MetPrice): Plan | null | undefined {
    const plans = this.offer.now;
    const all: [string, string][] = everyPlan(plans).map((plan) => [plan.id, plan.name]);
    all.push([NO_PLAN, 'Not a membership']);
    const known = planId === null ? NO_PLAN : planId;
    const answer = questions.ask({
      name: `price:${id}`,
      label,
      samples: [use],
      options: Object.fromEntries(known ? [all.find(([value]) => value === known) ?? [known, known]] : all),
      proposal: known,
      doubt: 'Which plan does this price mean? Those who pay it keep their price, and its months.',
    });
    return answer === NO_PLAN ? null : findPlan(plans, answer);
  }
}
