import type { Violations } from '../../verdict.js';
import type { Club } from '../club.js';
import type { Shipment } from '../diary.js';
import type { Mail } from '../mailboxes.js';
import { partnerOf, SPARE } from '../partners.js';

/** One person's package of one month, as the SMTP server saw it. */
export interface Package {
  owner: string;
  shipment: Shipment;
  first: Mail;
  copies: Mail[];
}

export function packagesOf({ diary, diners, mailboxes }: Club): Package[] {
  return diners.flatMap(({ name: owner }) =>
    diary.shipments.flatMap((shipment) => {
      const subject = `Your ${shipment.monthName} gift cards are here`;
      const copies = mailboxes.of(owner).filter((mail) => mail.subject.startsWith(subject));
      return copies[0] ? { owner, shipment, first: copies[0], copies } : [];
    }),
  );
}

/** A package is whole, reaches its member, and comes again only as the same mail or by an operator's resending. */
export function auditPackages({ diary }: Club, packages: Package[]): Violations {
  const where = (holds: (one: Package) => boolean): string[] =>
    packages.filter(holds).map(({ owner, shipment }) => `${owner} in ${shipment.monthName}`);
  return {
    'A package without exactly one card of each partner': where(
      ({ first, shipment }) =>
        first.codes.map(partnerOf).sort().join() !== shipment.partners.toSorted().join(),
    ),
    'A second package in one month': where(({ first, copies }) =>
      copies.some(({ codes }) =>
        codes.some((code) => !first.codes.includes(code) && partnerOf(code) !== SPARE),
      ),
    ),
    'A package mailed anew, with no resending': where(({ first, copies }) =>
      copies.some(({ messageId, isResent }) => messageId !== first.messageId && !isResent),
    ),
    'A package that bounced, and never came again': where(({ copies }) =>
      copies.every((mail) => diary.bounced.has(mail)),
    ),
    'A package for someone paused or erased': where(({ owner, shipment }) => shipment.barred.has(owner)),
  };
}
