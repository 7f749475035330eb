import type { Picture } from './picture.js';
import type { Switch } from './switches.js';

interface PartRule {
  label: string;
  /** The page that shows it. */
  path: string;
  /** Set where the owner can also add, reorder and take off passages. */
  list?: { noun: string; fields: readonly [title: string, ...rest: string[]]; most: number };
  /** Its passages each have a picture, of this kind. */
  picture?: 'logo' | 'photo';
}

/** The parts of the site whose words the owner edits. Their keys are stored, so never rename one. */
const rules = {
  club: { label: 'Name and logo', path: '/', picture: 'logo' },
  home: { label: 'Home page', path: '/' },
  slides: {
    label: 'Slides',
    path: '/',
    list: { noun: 'slide', fields: ['caption', 'alt'], most: 7 },
    picture: 'photo',
  },
  faq: { label: 'FAQ', path: '/faq', list: { noun: 'question', fields: ['question', 'answer'], most: 50 } },
  'privacy-policy': {
    label: 'Privacy policy',
    path: '/privacy-policy',
    list: { noun: 'section', fields: ['title', 'body'], most: 30 },
  },
  'terms-of-service': {
    label: 'Terms of service',
    path: '/terms-of-service',
    list: { noun: 'section', fields: ['title', 'body'], most: 30 },
  },
} satisfies Record<string, PartRule>;

export type Part = keyof typeof rules;
export type LegalPart = 'privacy-policy' | 'terms-of-service';

export const isLegal = (part: Part): part is LegalPart =>
  part === 'privacy-policy' || part === 'terms-of-service';

export const parts: Record<Part, PartRule> = rules;

export const isPart = (text: string): text is Part => Object.hasOwn(parts, text);

/** The slug of the one passage of `club`. */
export const NAME_SLUG = 'name';

export const PICTURE_MEGABYTES = 20;

/** By the field's name. They may hold the placeholders of `quotes.ts`. */
export type Texts = Record<string, string>;

export interface PassageKey {
  part: Part;
  slug: string;
}

/** What the owner has changed of a passage, and nothing else, so that the rest follows `src/club`. */
export interface Edit extends PassageKey {
  texts: Texts;
  picture: Picture | null;
  /** Its place in its list, once the list has been reordered or added to. */
  position: number | null;
  isHidden: boolean;
  /** The day in Portland, as YYYY-MM-DD, on which it last changed what visitors read. */
  changedOn: string | null;
}

/** What one form at the desk edits, as it stands now: a section of a page, a slide or an answer. */
export interface Passage extends Edit {
  title: string;
  /** Missing where the owner added it. */
  original?: Texts;
  /** It can be moved and taken off the site. */
  isListed: boolean;
  /** Where its page shows it, without the `#`. */
  anchor?: string;
  /** The switch that it needs, while that is off. Until then it can be edited, but visitors don't see it. */
  waitsFor?: Switch;
}

export const changedFields = ({ texts, original }: Pick<Passage, 'texts' | 'original'>): string[] =>
  Object.keys(texts).filter((name) => texts[name] !== original?.[name]);

export const partPath = (part: Part): string => (part === 'club' ? '/admin/site' : `/admin/site/${part}`);

export const passagePath = ({ part, slug }: PassageKey): string => `/admin/site/${part}/${slug}`;
