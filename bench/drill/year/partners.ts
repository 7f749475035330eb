import { SPARE } from './audit/codes.js';
import type { Client } from './client.js';

export interface Partner {
  id: string;
  /** Every code that it has given the club. */
  codes: string[];
  isClosed: boolean;
}

/** The partners by name, and what the operator does with them at the desk. */
export class Partners {
  readonly all = new Map<string, Partner>();

  constructor(private readonly desk: Client) {}

  /** Adds so many new codes, and before that the partner if it is new. Gives its id. */
  async stock(name: string, count: number): Promise<string> {
    const { id, codes } = this.all.get(name) ?? (await this.add(name));
    const numbers = Array.from({ length: count }, (_, index) => codes.length + index + 1);
    const added = numbers.map((number) => `${name}-${String(number).padStart(6, '0')}`);
    const upload = new FormData();
    upload.set('file', new Blob([['Code', ...added].join('\n')]), 'codes.csv');
    upload.set('value', '12');
    await this.desk.post(`/admin/partners/${id}/cards`, upload);
    codes.push(...added);
    return id;
  }

  /** Marks it as closed, and replaces the cards that members hold. */
  async close(name: string): Promise<void> {
    const partner = this.all.get(name);
    if (!partner) throw new Error(`There is no partner ${name}`);
    await this.desk.post(`/admin/partners/${partner.id}/closure`);
    partner.isClosed = true;
    const spare = await this.stock(SPARE, partner.codes.length);
    await this.desk.post(`/admin/partners/${partner.id}/replacement`, { partner: spare });
  }

  private async add(name: string): Promise<Partner> {
    const path = await this.desk.post('/admin/partners', { name, category: 'carts' });
    const partner = { id: path.slice(path.lastIndexOf('/') + 1), codes: [], isClosed: false };
    this.all.set(name, partner);
    return partner;
  }
}
