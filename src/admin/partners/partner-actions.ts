import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { ActivityKey, PlainKey } from '../../activity/wording.js';
import { Partners } from '../../partners/partners.service.js';
import { PublishedPartners } from '../../partners/published-partners.service.js';
import type { Answer } from '../../web/answers.js';
import type { Desk, Details, Work } from '../desk.js';
import { found } from '../record-in-path.js';

export const partnerPath = (id: string): string => `/admin/partners/${id}`;

type Named = { id: string; name: string };

const aboutPartner = ({ id, name }: Named): Details => ({
  subjectId: id,
  subject: name,
  back: partnerPath(id),
});

/** `Desk.perform` for partners: it names the partner, and the site shows the change before the answer leaves. */
@Injectable()
export class PartnerActions {
  constructor(
    private readonly partners: Partners,
    private readonly published: PublishedPartners,
  ) {}

  /** Leads back to the partner's page, unless `work` says otherwise. */
  async perform<Key extends ActivityKey>(
    desk: Desk,
    id: string,
    key: Key,
    work: Work<NoInfer<Key>>,
  ): Promise<Answer> {
    const partner = found(await this.partners.find(id));
    const answer = await desk.perform({ key, ...aboutPartner(partner) }, work);
    await this.published.refresh();
    return answer;
  }

  /** For `work` that makes a partner, and gives it. */
  async create(
    desk: Desk,
    key: PlainKey,
    work: (transaction: EntityManager) => Promise<Named | null>,
  ): Promise<Answer> {
    const answer = await desk.perform(key, (transaction) =>
      work(transaction).then((made) => made && aboutPartner(made)),
    );
    await this.published.refresh();
    return answer;
  }
}
