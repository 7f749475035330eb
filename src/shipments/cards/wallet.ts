import type { Place } from '../../../views/components/cards/wallet-place.js';
import type { ListedCard } from '../../../views/components/cards/card-list.js';
import type { PageProps } from '../../../views/pages/index.js';
import type { Picture } from '../../club/picture.js';
import { longDate } from '../../club/shipment-dates.js';
import type { PartnerDetails } from '../../partners/partners.service.js';
import type { SentCard } from './cards.service.js';
import { stateStamp, type RevealedCard } from './described-card.js';

interface Surroundings {
  /** YYYY-MM-DD */
  today: string;
  pathOf: (card: SentCard) => string;
  pictureOf: (partner: PartnerDetails) => Picture;
}

const SOON_MS = 30 * 86_400_000;
const NEVER = '9999-12-31';

const lastDayOf = ({ code }: RevealedCard): string => code.expiresOn ?? NEVER;

/** The card to spend first: the one that expires first, then the one with least left, then the oldest. */
const inSpendingOrder = (a: RevealedCard, b: RevealedCard): number =>
  lastDayOf(a).localeCompare(lastDayOf(b)) || a.leftCents - b.leftCents || a.code.number - b.code.number;

/** Sorts a person's cards by place. A place whose card expires soon comes first, and the rest go by name. */
export function walletOf(cards: RevealedCard[], surroundings: Surroundings): PageProps<'cards/wallet'> {
  const { today, pathOf, pictureOf } = surroundings;
  const soon = new Date(Date.parse(today) + SOON_MS).toISOString().slice(0, 10);
  const listed = (each: RevealedCard): ListedCard => ({
    path: pathOf(each.card),
    cents: each.leftCents,
    ...(each.state !== 'replaced' && codeOf(each)),
  });

  const places = new Map<string, Place>();
  for (const each of cards.filter(({ state }) => state === 'unused').sort(inSpendingOrder)) {
    const { partner } = each;
    const place = places.get(partner.id) ?? {
      name: partner.name,
      neighborhood: partner.neighborhood || streetOf(partner.address),
      category: partner.category,
      picture: pictureOf(partner),
      ...(lastDayOf(each) <= soon && { useBy: longDate(lastDayOf(each)) }),
      cards: [],
    };
    place.cards.push(listed(each));
    places.set(partner.id, place);
  }

  return {
    places: [...places.values()].sort(
      (a, b) => Number(!a.useBy) - Number(!b.useBy) || a.name.localeCompare(b.name, 'en-US'),
    ),
    past: cards
      .filter(({ state }) => state !== 'unused')
      .map((each) => ({
        name: each.partner.name,
        stamp: stateStamp(each),
        ...listed(each),
        cents: each.leftCents || each.code.valueCents,
      })),
  };
}

const codeOf = ({ code: { code, pin, link } }: RevealedCard): Pick<ListedCard, 'code' | 'pin' | 'noCode'> =>
  code ? { code, pin: pin ?? undefined } : { noCode: link ? 'link' : 'lost' };

const streetOf = (address: string): string => address.split(/[,\n]/)[0] ?? '';
