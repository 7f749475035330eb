import { Injectable } from '@nestjs/common';
import { DataSource, IsNull, Not, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import { Conflict } from '../club/errors.js';
import { DEFAULT_HOW_TO_USE, type PartnerState, type PartnerText, type TillScans } from '../club/partners.js';
import type { Picture } from '../club/picture.js';
import { Clock } from '../config/clock.js';
import { Settings } from '../config/settings.js';
import { isDuplicateIn } from '../database/failure.js';
import { lockRow } from '../database/lock-row.js';
import { search } from '../database/search.js';
import { People } from '../people/people.service.js';
import { Applications } from '../subscribers/applications/applications.service.js';
import { refuseIfChanged } from '../web/forms/seen.js';
import { PartnerClosing } from './costs/partner-closing.entity.js';
import { isInTheBooks } from './costs/stock-lines.js';
import { Partner } from './partner.entity.js';
import { mailPhotoPath, pictureOf } from './photos/photo-urls.js';
import { CardCode } from './stock/card-code.entity.js';
import type { RememberedAnswers } from './stock/lists/remembered-answers.js';

/** What other modules are told about a partner. */
export interface PartnerDetails extends PartnerText {
  id: string;
  state: PartnerState;
  published: boolean;
  neighborhood: string;
  tillScans: TillScans;
  hasCounter: boolean;
  /** Uncropped, so give it an aspect ratio. */
  photo: Picture | null;
  /** The whole URL of a 1000 by 500 JPEG. */
  mailPhotoUrl: string | null;
}

/** What a form may leave out, and an edit then keeps. */
type Optional = Partial<Pick<Partner, 'neighborhood' | 'tillScans'>>;

interface Contact {
  contactEmail?: string;
  contactName?: string;
}

/** Those who are the contact of a partner that has not closed. */
export const PARTNER_CONTACTS = `SELECT person_id FROM partners WHERE state <> 'closed'`;

/** For other modules to join. */
export const PARTNER_STATES = 'SELECT id, name, state FROM partners';

/** Plain SQL, since every wallet reads a dozen partners, and building entities would be much of its work. */
const DETAILS = `SELECT id, name, category, blurb, address, neighborhood, website, how_to_use AS "howToUse", state,
    published, till_scans AS "tillScans", counter_since AS "counterSince", photo
  FROM partners`;

@Injectable()
export class Partners {
  constructor(
    private readonly database: DataSource,
    private readonly people: People,
    private readonly applications: Applications,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  find(id: string, manager: EntityManager = this.database.manager): Promise<Partner | null> {
    return manager.findOneBy(Partner, { id });
  }

  ofApplication(applicationId: string): Promise<Partner | null> {
    return this.database.manager.findOneBy(Partner, { applicationId });
  }

  ofContact(personId: string, manager: EntityManager = this.database.manager): Promise<Partner[]> {
    return manager.find(Partner, { where: { personId }, order: { name: 'ASC' } });
  }

  /** By name with the closed ones last, under the alias `row`. */
  matching(q: string): SelectQueryBuilder<Partner> {
    return search(this.database.createQueryBuilder(Partner, 'row'), `"row".name || ' ' || "row".address`, q)
      .orderBy(`"row".state = 'closed'`)
      .addOrderBy('searchable("row".name)')
      .addOrderBy('row.id');
  }

  async all(manager: EntityManager): Promise<PartnerDetails[]> {
    return this.details(await manager.query(DETAILS));
  }

  async byIds(manager: EntityManager, ids: string[]): Promise<PartnerDetails[]> {
    return this.details(await manager.query(`${DETAILS} WHERE id = ANY($1)`, [ids]));
  }

  /** Gives its id. */
  async add(
    transaction: EntityManager,
    fields: PartnerText & Contact & Optional & { published: boolean },
  ): Promise<string> {
    const personId = await this.contact(transaction, fields);
    const { published, neighborhood, tillScans } = fields;
    return insert(transaction, { ...partnerText(fields), published, neighborhood, tillScans, personId });
  }

  /** Makes an unpublished partner of an approved application. Null when there is no such application, or it has one. */
  async addFromApplication(transaction: EntityManager, applicationId: string): Promise<Partner | null> {
    const application = await this.applications.lock(transaction, applicationId);
    if (application?.status !== 'approved') return null;
    if (await transaction.existsBy(Partner, { applicationId })) return null;
    const { restaurant_name: name, about: blurb, full_address: address, website } = application.metadata;
    const text = partnerText({ name, blurb, address, website, category: 'featured', howToUse: '' });
    const { personId } = application;
    const id = await insert(transaction, { ...text, published: false, applicationId, personId });
    return this.find(id, transaction);
  }

  /** `seen` is the revision that the form showed. With no `contactEmail` at all, keeps the contact. */
  async edit(
    transaction: EntityManager,
    id: string,
    fields: PartnerText & Contact & Optional & { seen?: string },
  ): Promise<boolean> {
    const contactId = await this.contact(transaction, fields);
    const partner = await lockRow(transaction, Partner, { id });
    if (!partner) return false;
    refuseIfChanged(fields.seen, String(partner.revision), { text: EDITED });
    const personId = fields.contactEmail === undefined ? partner.personId : contactId;
    const { neighborhood = partner.neighborhood, tillScans = partner.tillScans } = fields;
    await transaction
      .update(Partner, id, {
        ...partnerText(fields),
        neighborhood,
        tillScans,
        personId,
        revision: partner.revision + 1,
      })
      .catch(explainDuplicate);
    return true;
  }

  async rememberListAnswers(
    transaction: EntityManager,
    id: string,
    listAnswers: RememberedAnswers,
  ): Promise<void> {
    await transaction.update(Partner, id, { listAnswers });
  }

  async setPublished(transaction: EntityManager, id: string, published: boolean): Promise<boolean> {
    const { affected } = await transaction.update(Partner, { id, published: !published }, { published });
    return affected === 1;
  }

  /** `from` is the state that the operator saw, for a change that only makes sense from that one. */
  async setState(
    transaction: EntityManager,
    id: string,
    state: PartnerState,
    from?: PartnerState,
  ): Promise<boolean> {
    const { affected } = await transaction.update(Partner, { id, state: from ?? Not(state) }, { state });
    if (!affected) return false;
    const today = this.clock.today().date;
    await (state === 'closed'
      ? transaction.insert(PartnerClosing, { partnerId: id, closedOn: today })
      : transaction.update(PartnerClosing, { partnerId: id, reopenedOn: IsNull() }, { reopenedOn: today }));
    return true;
  }

  /** Deletes a partner that was added by mistake. One whose codes are in stock, were sent or are in the books is refused. */
  async delete(transaction: EntityManager, id: string): Promise<boolean> {
    if (!(await lockRow(transaction, Partner, { id }))) return false;
    if (await transaction.existsBy(CardCode, { partnerId: id, withdrawnAt: IsNull() })) throw inUse();
    if (await isInTheBooks(transaction, id, this.clock.today())) throw inUse();
    await transaction.delete(CardCode, { partnerId: id });
    await transaction.delete(Partner, id).catch((error: unknown) => {
      throw (error as { code?: string }).code === FOREIGN_KEY_VIOLATION ? inUse() : error;
    });
    return true;
  }

  private async contact(transaction: EntityManager, contact: Contact): Promise<string | null> {
    const { contactEmail, contactName = '' } = contact;
    if (!contactEmail) return null;
    const { id, name, keywords } = await this.people.findOrAdd(transaction, contactEmail);
    if (!name && contactName) await this.people.rename(transaction, [{ id, name: contactName, keywords }]);
    return id;
  }

  private details(partners: Partner[]): PartnerDetails[] {
    return partners.sort(byName).map((partner) => {
      const { id, state, published, neighborhood, tillScans, counterSince, photo } = partner;
      return {
        id,
        state,
        published,
        neighborhood,
        tillScans,
        hasCounter: counterSince !== null,
        photo: photo && pictureOf(id, photo),
        mailPhotoUrl: photo && this.settings.publicUrl + mailPhotoPath(id, photo),
        ...partnerText(partner),
      };
    });
  }
}

const EDITED = 'This partner was edited meanwhile, so nothing was saved.';
const FOREIGN_KEY_VIOLATION = '23503';

export const byName = (a: { name: string }, b: { name: string }): number =>
  a.name.localeCompare(b.name, 'en-US');

export const partnerText = ({
  name,
  category,
  blurb,
  address,
  website,
  howToUse,
}: PartnerText): PartnerText => ({
  name,
  category,
  blurb,
  address,
  website,
  howToUse: howToUse || DEFAULT_HOW_TO_USE,
});

async function insert(transaction: EntityManager, fields: Partial<Partner>): Promise<string> {
  return (await transaction.save(transaction.create(Partner, fields)).catch(explainDuplicate)).id;
}

function explainDuplicate(error: unknown): never {
  if (!isDuplicateIn('partners_name_and_address', error)) throw error;
  throw new Conflict(
    'Already a partner',
    'There is a partner with this name and address. Find it under Partners.',
  );
}

const inUse = (): Conflict =>
  new Conflict(
    'Not deleted',
    'This partner has codes, or is in a shipment or the books. Pause it or mark it as closed instead.',
  );
