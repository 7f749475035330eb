import type { FaqEntry } from '../../club/faq.js';
import { homeWords, type HomeWords } from '../../club/home.js';
import type { LegalSection, LegalText } from '../../club/legal-text.js';
import type { Offer } from '../../club/offer.js';
import type { LegalPart, Part, Passage } from '../../club/passages.js';
import { quotesOf, withQuotes } from '../../club/quotes.js';
import type { Slide } from '../../club/slides.js';
import { homeSections, legalTexts, SUMMARY_SLUG } from './originals.js';
import { passagesOf, shownOf } from './passages.js';
import { mapTexts, readBlocks, readLines } from './plain-text.js';

/** The site's words as visitors read them: with the owner's edits, and with every placeholder filled in. */
export interface SiteWords extends Record<LegalPart, LegalText> {
  home: HomeWords;
  slides: Slide[];
  faq: FaqEntry[];
}

export function siteWordsOf(offer: Offer, supportEmail: string): SiteWords {
  const quotes = quotesOf(offer, supportEmail);
  const filled = (part: Part): Passage[] =>
    passagesOf(offer, part).map((passage) => ({
      ...passage,
      texts: mapTexts(passage.texts, (_, text) => withQuotes(text, quotes)),
    }));

  function home(): HomeWords {
    const passages = filled('home');
    const sections = Object.entries(homeWords(offer.plans)).map(([key, words]) => {
      const edited = passages.find(({ slug }) => slug === homeSections[key as keyof HomeWords].slug);
      return [key, mapTexts(words, (field, text) => edited?.texts[field] ?? text)];
    });
    return Object.fromEntries(sections) as HomeWords;
  }

  function legal(part: LegalPart): LegalText {
    const original = legalTexts[part];
    const passages = filled(part);
    return {
      title: original.title,
      summary: passages.find(({ slug }) => slug === SUMMARY_SLUG)?.texts.summary ?? '',
      sections: shownOf(passages).map(({ slug, texts: { title = '', body = '' } }): LegalSection => ({
        id: slug,
        heading: title,
        body: readBlocks(body),
        link: original.sections.find(({ id }) => id === slug)?.link,
      })),
    };
  }

  return {
    home: home(),
    slides: shownOf(filled('slides')).map(
      ({ slug, picture, original, texts: { caption = '', alt = '' } }) => ({
        picture: slug,
        caption,
        // The original's description is not true of the owner's photo.
        alt: picture && alt === original?.alt ? caption : alt,
      }),
    ),
    faq: shownOf(filled('faq')).map(({ slug, texts: { question = '', answer = '' } }) => ({
      id: slug,
      question,
      answer: readLines(answer),
    })),
    'privacy-policy': legal('privacy-policy'),
    'terms-of-service': legal('terms-of-service'),
  };
}
