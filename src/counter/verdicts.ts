import type { Request } from 'express';
import { scanPath, type CardFault } from '../club/counter.js';
import { counted } from '../club/counted.js';
import { longDate } from '../club/shipment-dates.js';
import { failure } from '../club/toasts.js';
import { page, Refusal, type Answer, type Page } from '../web/answers.js';
import { wantsJson } from '../web/route.js';
import type { Refused } from './counter.service.js';

export interface Words {
  title: string;
  text: string;
}

export interface RefusalWords extends Words {
  status: number;
  /** The page that shows the same verdict. */
  location: string;
  retryAfterSeconds?: number;
}

const OTHER_PAYMENT = 'Please ask for another way to pay.';

const faults: Record<CardFault, Words> = {
  spent: { title: 'Nothing left', text: `This card has been spent. ${OTHER_PAYMENT}` },
  expired: { title: 'Expired', text: OTHER_PAYMENT },
  replaced: {
    title: 'Replaced',
    text: 'The club sent a new card in place of this one. Ask to see the new one.',
  },
  unsent: { title: 'Not sent yet', text: `The club has not sent this card to anyone. ${OTHER_PAYMENT}` },
  withdrawn: { title: 'Withdrawn', text: `The club has withdrawn this card. ${OTHER_PAYMENT}` },
};

export function wordsFor(refused: Refused): RefusalWords {
  const home = { status: 409, location: '/counter' };
  switch (refused.verdict) {
    case 'faulty': {
      const { card, fault } = refused;
      const lastDay = fault === 'expired' ? `Its last day was ${longDate(card.expiresOn ?? '')}. ` : '';
      return {
        ...faults[fault],
        text: lastDay + faults[fault].text,
        status: 409,
        location: scanPath(card.id),
      };
    }
    // Another partner's card gets these words too, so that no phone learns which codes are real.
    case 'unknown':
      return {
        ...home,
        status: 422,
        title: 'Not one of your cards',
        text: 'The code is mistyped, or the card is for another business or for your own till.',
      };
    case 'too-many-guesses':
      return {
        ...home,
        status: 429,
        retryAfterSeconds: refused.waitSeconds,
        title: 'Too many wrong codes',
        text: `Scan the card’s QR code instead. You can type codes again in ${counted(Math.ceil(refused.waitSeconds / 60), 'minute')}.`,
      };
    case 'on-hold':
      return {
        ...home,
        title: 'Cards must wait',
        text: `The club is checking its records, so no card can be taken just now. ${OTHER_PAYMENT}`,
      };
    case 'closed':
      return {
        ...home,
        title: 'Marked as closed',
        text: 'The club has this business down as closed, so its cards cannot be taken. If that is wrong, reply to any of our mails.',
      };
  }
}

/** A browser gets the screen, and a script the same status with the words. */
export function refuse(request: Request, words: RefusalWords, screen: Page): Answer {
  const { status, title, text, location, retryAfterSeconds } = words;
  if (wantsJson(request))
    return new Refusal(status, failure(title, `${title}. ${text}`), {}, { location, retryAfterSeconds });
  if (retryAfterSeconds) request.res?.setHeader('Retry-After', retryAfterSeconds);
  return screen.withStatus(status);
}

/** The same for every card, real or not. A member who scans their own sees it too. */
export const notACounter = (request: Request): Answer =>
  refuse(
    request,
    {
      status: 401,
      title: 'This phone is not a counter',
      text: 'Ask the club for an invitation.',
      location: '/counter',
    },
    page('counter/stranger', {}),
  );
