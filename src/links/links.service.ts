import { createHmac, timingSafeEqual } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { linkRule, type LinkPurpose } from '../club/link-purposes.js';
import { Settings } from '../config/settings.js';

/** The record that a link is about. Raising the record's version voids the links made before. */
export interface LinkSubject {
  id: string;
  version: number;
}

export const linkSubjectOf = ({ id, linkVersion }: { id: string; linkVersion: number }): LinkSubject => ({
  id,
  version: linkVersion,
});

const NEVER = 0;

/** `id.version.expiry.signature`. What a tracker or a sentence adds after it, such as `?utm_source=x`, is ignored. */
const TOKEN = /^(([\da-f-]{36})\.(\d+)\.(\d+))\.([\w-]{43})(?![a-zA-Z\d])/;

/** Signed links for mails. Nothing about a link is stored: its token carries all there is to check. */
@Injectable()
export class Links {
  constructor(private readonly settings: Settings) {}

  url(purpose: LinkPurpose, subject: LinkSubject): string {
    return `${this.settings.publicUrl}${this.path(purpose, subject)}`;
  }

  path(purpose: LinkPurpose, subject: LinkSubject): string {
    return `${linkRule(purpose).path}?token=${this.token(purpose, subject)}`;
  }

  token(purpose: LinkPurpose, { id, version }: LinkSubject): string {
    const [newest] = this.settings.secrets;
    if (!newest) throw new Error('SESSION_SECRET is needed to sign a link');
    const { hours } = linkRule(purpose);
    const expiry = hours ? Math.floor(Date.now() / 1000) + hours * 3600 : NEVER;
    const claims = `${id}.${version}.${expiry}`;
    return `${claims}.${sign(newest, purpose, claims)}`;
  }

  /** The link's subject, or undefined when the token is damaged, expired, or made for another purpose. */
  verify(purpose: LinkPurpose, token: unknown): LinkSubject | undefined {
    const parts = typeof token === 'string' && TOKEN.exec(token);
    if (!parts) return undefined;
    const [, claims = '', id = '', version, expiry, signature = ''] = parts;
    const genuine = this.settings.secrets.some((secret) =>
      timingSafeEqual(Buffer.from(signature), Buffer.from(sign(secret, purpose, claims))),
    );
    const live = Number(expiry) === NEVER || Number(expiry) * 1000 > Date.now();
    return genuine && live ? { id, version: Number(version) } : undefined;
  }
}

const sign = (secret: string, purpose: LinkPurpose, claims: string): string =>
  createHmac('sha256', secret).update(`link:${purpose}:${claims}`).digest('base64url');
