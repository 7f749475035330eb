import type { Request } from 'express';
import { spentLinks, type SpentLink } from '../../views/components/auth/spent-links.js';
import { failure } from '../club/toasts.js';
import { page, refusal, type Answer } from '../web/answers.js';
import { wantsJson } from '../web/route.js';

/** The answer to a link that is damaged, late or already used. */
export const spentLink = (request: Request, link: SpentLink): Answer =>
  wantsJson(request)
    ? refusal(410, failure('This link no longer works', spentLinks[link].text))
    : page('auth/spent-link', { link }, 410);
