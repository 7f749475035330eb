import { originalClub, type ClubWords } from '../../club/club.js';
import { Conflict, Invalid, NotFound } from '../../club/errors.js';
import type { Offer } from '../../club/offer.js';
import {
  parts,
  type Edit,
  type Part,
  type Passage,
  type PassageKey,
  type Texts,
} from '../../club/passages.js';
import { quoted, withQuotes } from '../../club/quotes.js';
import { originalsOf, type Original } from './originals.js';
import { slugOf } from './plain-text.js';

/** A slug is an anchor on its page and part of an address at the desk, where these are taken. */
const RESERVED_SLUGS = ['new', 'logo', 'main', 'root', 'hydration', 'contact', 'call-to-action'];

const unedited = { texts: {}, picture: null, position: null, isHidden: false, changedOn: null };

export const clubOf = (edits: readonly Edit[]): ClubWords => ({
  ...originalClub,
  ...edits.find(({ part }) => part === 'club')?.texts,
});

export const withEdits = (offer: Offer, edits: readonly Edit[]): Offer => ({
  ...offer,
  edits,
  club: clubOf(edits),
});

/** A part's passages in their order, hidden ones too: the originals with the owner's edits, and what was added. */
export function passagesOf({ plans, edits, club, switches }: Offer, part: Part): Passage[] {
  const { list } = parts[part];
  const originals = originalsOf(part, plans);
  const own = edits.filter((edit) => edit.part === part);

  function passage(edit: Edit, original?: Original): Passage {
    // In the form's order, and without a field that has left `src/club` since.
    const fields = original ? Object.keys(original.texts) : (list?.fields ?? []);
    const texts = Object.fromEntries(
      fields.map((name) => [name, edit.texts[name] ?? original?.texts[name] ?? '']),
    );
    const isListed = !original?.title;
    const isSwitchedOn = [original?.needs, original?.keptBy].some((name) => name && switches[name]);
    return {
      ...edit,
      texts,
      original: original?.texts,
      isListed,
      title: original?.title ?? withQuotes(Object.values(texts)[0] ?? '', { [quoted.name]: club.name }),
      anchor: isListed && part !== 'slides' ? edit.slug : original?.anchor,
      waitsFor: isSwitchedOn ? undefined : original?.needs,
    };
  }

  const isWhole = ({ texts, picture }: Edit): boolean =>
    list?.fields.every((name) => name in texts) === true && (picture !== null || !parts[part].picture);
  const all = [
    ...originals.map((original) =>
      passage(
        own.find(({ slug }) => slug === original.slug) ?? { ...unedited, part, slug: original.slug },
        original,
      ),
    ),
    ...own
      .filter((edit) => isWhole(edit) && !originals.some(({ slug }) => slug === edit.slug))
      .map((edit) => passage(edit)),
  ];
  const placeOf = (one: Passage): number => one.position ?? all.indexOf(one);
  return all.toSorted((a, b) => placeOf(a) - placeOf(b));
}

export function passageAt(offer: Offer, { part, slug }: PassageKey): Passage {
  const passage = passagesOf(offer, part).find((one) => one.slug === slug);
  if (!passage) throw new NotFound();
  return passage;
}

/** Those of a part's list that are on the site. */
export const shownOf = (passages: Passage[]): Passage[] =>
  passages.filter(({ isListed, isHidden, waitsFor }) => isListed && !isHidden && !waitsFor);

export function refuseIfFull(offer: Offer, part: Part): void {
  const { list } = parts[part];
  if (!list) throw new NotFound();
  if (shownOf(passagesOf(offer, part)).length >= list.most) {
    throw new Conflict(
      'There is no room',
      `The site shows at most ${list.most} ${list.noun}s here. Take one off first.`,
    );
  }
}

export const blankTexts = (part: Part): Texts =>
  Object.fromEntries(parts[part].list?.fields.map((name) => [name, '']) ?? []);

/** A passage for the end of a part's list, not yet saved. */
export function newPassage(offer: Offer, part: Part, texts: Texts): Passage {
  refuseIfFull(offer, part);
  const all = passagesOf(offer, part);
  const [field = '', title = ''] = Object.entries(texts)[0] ?? [];
  if (shownOf(all).some((other) => other.title === title)) {
    throw new Invalid({
      [field]: 'The site already has this one. Edit it there, or word this one differently',
    });
  }

  const taken = [
    ...RESERVED_SLUGS,
    ...[...all, ...offer.edits.filter((edit) => edit.part === part)].map(({ slug }) => slug),
  ];
  const stem = slugOf(title) || 'added';
  let slug = stem;
  for (let count = 2; taken.includes(slug); count++) slug = `${stem}-${count}`;
  const position = Math.max(all.length, ...all.map((other) => (other.position ?? 0) + 1));
  return { ...unedited, part, slug, texts, position, title, isListed: true };
}
