// What the values of a member's plan, status and consent are taken to mean. Only plain words get a proposal.
import { everyPlan, type AllPlans } from '../../club/plans.js';
import { LEAVE_OUT } from '../../club/table-preview.js';
import { readPlan, readYesOrNo } from '../cells.js';
import { headingWords } from '../headings.js';
import { readStatus } from '../verdicts.js';

export const standings = {
  member: 'Gets the months that are left',
  paused: 'Paused: their months wait',
  former: 'Has left, and is owed nothing',
} as const;

export type SaidStanding = keyof typeof standings;

/** Where a row has several such columns, the meaning that is furthest down counts. */
export const newsWishes = {
  unsaid: 'Says nothing about news',
  yes: 'Agreed to news',
  no: 'Wants no news',
  unsubscribed: 'Unsubscribed: gets no letters',
  bounced: 'Bounced: gets no mail',
} as const;

export type NewsWish = keyof typeof newsWishes;

/** The key that `valueIn` gives every date. */
const A_DATE = 'a date';

export const planOptions = (plans: AllPlans): Record<string, string> => ({
  ...Object.fromEntries(everyPlan(plans).map(({ id, name }) => [id, name])),
  [LEAVE_OUT]: 'No plan',
});

/** By its name, its id or its length. */
export const proposePlan = (key: string, plans: AllPlans): string | undefined =>
  key === '' ? LEAVE_OUT : readPlan(key.replace(/^(\d+)[ -]?(m|mos?\.?)?$/, '$1 months'), plans);

export function proposeStanding(heading: string, key: string): SaidStanding | undefined {
  if (/^(paused?|on hold|hold|frozen|suspended)$/.test(key)) return 'paused';
  if (/^(|active|current|member|paid|trialing|cancell?ed|cancell?ing|not renewing)$/.test(key))
    return 'member';
  if (/^(former|former member|ended|expired|lapsed|left)$/.test(key)) return 'former';
  const [words, said] = [headingWords(heading), key === A_DATE || readYesOrNo(key)];
  if (said === undefined) return undefined;
  if (/paus|hold/.test(words)) return said ? 'paused' : 'member';
  return words.includes('cancel') || (words.includes('active') && said) ? 'member' : undefined;
}

export function proposeNews(heading: string, key: string): NewsWish | undefined {
  if (key === '') return 'unsaid';
  const words = headingWords(heading);
  const status = readStatus(key);
  if (status === 'unsubscribed' || status === 'bounced') return status;
  const said = key === A_DATE || readYesOrNo(key);
  if (said === undefined) return undefined;
  if (/bounce|clean/.test(words)) return said ? 'bounced' : 'unsaid';
  if (/unsub|\bout\b|optout|do not|disabled|deleted|(block|black)list/.test(words))
    return said ? 'unsubscribed' : 'unsaid';
  if (/\b(no|not|never|stop)\b/.test(words)) return undefined;
  return said ? 'yes' : 'no';
}
