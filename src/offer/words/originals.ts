import { originalClub } from '../../club/club.js';
import { faq } from '../../club/faq.js';
import { homeWords, type HomeWords } from '../../club/home.js';
import type { LegalText } from '../../club/legal-text.js';
import { NAME_SLUG, type LegalPart, type Part, type Texts } from '../../club/passages.js';
import type { OfferedPlans } from '../../club/plans.js';
import { privacyPolicy } from '../../club/privacy-policy.js';
import { slides } from '../../club/slides.js';
import type { Switch } from '../../club/switches.js';
import { termsOfService } from '../../club/terms-of-service.js';
import { flatten, writeBlocks } from './plain-text.js';

/** A passage as `src/club` has it. */
export interface Original {
  slug: string;
  texts: Texts;
  /** Only for one that has a fixed place, and so is in no list. */
  title?: string;
  anchor?: string;
  needs?: Switch;
  keptBy?: Switch;
}

export const SUMMARY_SLUG = 'summary';

/** The passages of the home page, from top to bottom. Their slugs are stored. */
export const homeSections: Record<keyof HomeWords, Omit<Original, 'texts'>> = {
  hero: { slug: 'top', title: 'Top of the page' },
  howItWorks: { slug: 'how-it-works', title: 'How it works', anchor: 'how-it-works' },
  sampleCard: { slug: 'sample-card', title: 'The sample card', anchor: 'how-it-works' },
  benefits: { slug: 'benefits', title: 'Benefits', anchor: 'benefits' },
  gallery: { slug: 'places', title: 'The places', anchor: 'restaurant-gallery' },
  plans: { slug: 'plans', title: 'Plans', anchor: 'waitlist' },
  callToAction: { slug: 'call-to-action', title: 'Call to action', anchor: 'call-to-action' },
  join: { slug: 'join', title: 'The two forms', anchor: 'join' },
  search: { slug: 'search', title: 'In search results and shared links' },
};

export const legalTexts: Record<LegalPart, LegalText> = {
  'privacy-policy': privacyPolicy,
  'terms-of-service': termsOfService,
};

export function originalsOf(part: Part, plans: OfferedPlans): Original[] {
  switch (part) {
    case 'club':
      return [{ slug: NAME_SLUG, title: 'Name and logo', texts: originalClub }];
    case 'home': {
      const words = homeWords(plans);
      return Object.entries(homeSections).map(([key, section]) => ({
        ...section,
        texts: flatten(words[key as keyof HomeWords]),
      }));
    }
    case 'slides':
      return slides.map(({ picture, ...texts }) => ({ slug: picture, texts }));
    case 'faq':
      return faq(plans).map(({ id, question, answer, needs }) => ({
        slug: id,
        needs,
        texts: { question, answer: writeBlocks(answer) },
      }));
    default: {
      const { summary, sections } = legalTexts[part];
      return [
        { slug: SUMMARY_SLUG, title: 'Summary', texts: { summary } },
        ...sections.map((section) => ({
          slug: section.id,
          needs: section.needs,
          keptBy: section.keptBy,
          texts: { title: section.heading, body: writeBlocks(section.body) },
        })),
      ];
    }
  }
}
