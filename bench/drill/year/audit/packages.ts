import type { Violations } from '../../verdict.js';
import { nameOf } from './calendar.js';
import { partnerOf, SPARE } from './codes.js';
import type { Evidence, Mail, Shipment } from './evidence.js';
import { isHoldNotice, isPackage, monthNamedIn } from './kinds-of-mail.js';
import type { Life } from './lives.js';
import { isWithin } from './visits.js';

/** One person's package of one month, as the SMTP server saw it. */
export interface Package {
  owner: string;
  shipment: Shipment;
  first: Mail;
  copies: Mail[];
}

/** Oldest first. */
export function packagesOf({ diary, mails }: Evidence): Package[] {
  const shipments = new Map(diary.shipments.map((shipment) => [nameOf(shipment.month), shipment]));
  const packages = new Map<string, Package>();
  for (const mail of mails.filter(isPackage)) {
    const [{ owner }, name] = [mail, monthNamedIn(mail)];
    // A package of a month that had no shipment has the wrong cards, whichever they are.
    const shipment = shipments.get(name) ?? { month: '', partners: [] };
    const known = packages.get(`${owner} ${name}`);
    if (known) known.copies.push(mail);
    else packages.set(`${owner} ${name}`, { owner, shipment, first: mail, copies: [mail] });
  }
  return [...packages.values()];
}

const timesMailedAnew = ({ copies }: Package): number =>
  new Set(copies.map(({ messageId }) => messageId)).size - 1;

/** A package is whole, and is mailed anew only when an operator asks. */
export function auditPackages(evidence: Evidence, lives: Life[]): Violations {
  const { diary } = evidence;
  const where = (holds: (one: Package) => boolean): string[] =>
    lives
      .flatMap(({ packages }) => packages.filter(holds))
      .map(({ owner, shipment }) => `${owner} in ${shipment.month}`);
  return {
    'A restore that went unnoticed': unnoticedRestore(evidence, lives),
    'A card that came in no package of theirs': lives.flatMap(({ packages, mails }) => {
      const packed = new Set(packages.flatMap(({ first }) => first.codes));
      return mails
        .flatMap(({ codes }) => codes)
        .filter((code) => !packed.has(code) && partnerOf(code) !== SPARE);
    }),
    'A package without exactly one card of each partner': where(
      ({ first, shipment }) =>
        first.codes.map(partnerOf).sort().join() !== shipment.partners.toSorted().join(),
    ),
    'A second package in one month': where(({ first, copies }) =>
      copies.some(({ codes }) =>
        codes.some((code) => !first.codes.includes(code) && partnerOf(code) !== SPARE),
      ),
    ),
    'Packages mailed anew more or less often than the operator asked': lives
      .filter(
        ({ name, packages }) =>
          packages.reduce((sum, one) => sum + timesMailedAnew(one), 0) !==
          diary.resends.filter((owner) => owner === name).length,
      )
      .map(({ name }) => name),
    'A package that bounced, and never came again': where(({ copies }) =>
      copies.every((mail) => diary.bounced.has(mail)),
    ),
  };
}

function unnoticedRestore({ diary: { restore }, mails }: Evidence, lives: Life[]): string[] {
  if (!restore || (restore.released && mails.some(isHoldNotice))) return [];
  const again = lives
    .flatMap(({ packages }) => packages)
    .filter((one) => isWithin(one.first.date, { from: restore.backedUp, to: restore.restored }))
    .filter((one) => timesMailedAnew(one) > 0);
  return [`no operator was told of a hold, and ${again.length} packages left again`];
}
