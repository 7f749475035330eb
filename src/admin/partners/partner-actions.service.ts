import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Partners } from '../../partners/partners.service.js';
import { PublishedPartners } from '../../partners/published-partners.service.js';
import type { Answer } from '../../web/answers.js';
import { Activity } from '../activity/activity.service.js';
import type { DeskRequest } from '../desk-request.js';
import { found } from '../record-in-path.js';

type Work = Parameters<Activity['perform']>[2];

export const partnerPath = (id: string): string => `/admin/partners/${id}`;

/** `Activity.perform` for partners: it names the partner, and the site shows the change before the answer leaves. */
@Injectable()
export class PartnerActions {
  constructor(
    private readonly partners: Partners,
    private readonly published: PublishedPartners,
    private readonly activity: Activity,
  ) {}

  /** Leads back to the partner's page, unless `work` says otherwise. */
  async perform(desk: DeskRequest, id: string, action: string, work: Work): Promise<Answer> {
    const { name } = found(await this.partners.find(id));
    const line = { action, subjectId: id, subject: name, back: partnerPath(id) };
    return this.publish(await this.activity.perform(desk, line, work));
  }

  /** For `work` that makes a partner, and gives it. */
  async create(
    desk: DeskRequest,
    action: string,
    work: (transaction: EntityManager) => Promise<{ id: string; name: string } | null>,
  ): Promise<Answer> {
    const answer = await this.activity.perform(desk, { action }, async (transaction) => {
      const made = await work(transaction);
      return made && { subjectId: made.id, subject: made.name, back: partnerPath(made.id) };
    });
    return this.publish(answer);
  }

  private async publish(answer: Answer): Promise<Answer> {
    await this.published.refresh();
    return answer;
  }
}
