import { hintOf, headingWords } from './headings.js';

export const statusMeanings = { good: 'Good to send', spent: 'Leave the card out' };

export type StatusMeaning = keyof typeof statusMeanings;

const GOOD = /^(active|activated|valid|unused|unredeemed|not (used|redeemed)|new|available|enabled|ok|good)$/;
const SPENT =
  /^((fully |already )?(redeemed|used|spent)|void(ed)?|deactivated|inactive|disabled|blocked|cancell?ed|expired|refunded|depleted|lost|stolen)$/;
const [YES, NO] = [/^(yes|y|true|1|x|✓)$/, /^(no|n|false|0)$/];

/** What a value says whatever its heading. Any other, such as "Partly used" or "Sent", is asked about. */
export const plainStatus = (key: string): StatusMeaning | undefined =>
  GOOD.test(key) ? 'good' : SPENT.test(key) ? 'spent' : undefined;

export const isYesOrNo = (key: string): boolean => YES.test(key) || NO.test(key);

/** A yes is bad under "Redeemed" and good under "Active". */
export function statusUnder(heading: string, key: string): StatusMeaning | undefined {
  const words = headingWords(heading);
  if (/\b(not|never)\b/.test(words)) return plainStatus(key);
  if (hintOf(heading) === 'used') {
    if (YES.test(key)) return 'spent';
    if (!key || NO.test(key)) return 'good';
  } else if (/^(is )?(active|enabled)$/.test(words) && isYesOrNo(key)) {
    return YES.test(key) ? 'good' : 'spent';
  }
  return plainStatus(key);
}
