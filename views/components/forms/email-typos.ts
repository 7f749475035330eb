import { POPULAR_DOMAINS, run } from '@zootools/email-spell-checker';

const PROVIDERS = [...POPULAR_DOMAINS, 'hotmail.com', 'outlook.com', 'yahoo.com'];

/** The address that was probably meant, such as with `gmail.com` for `gmial.com`. */
export function suggestEmail(typed: string): string | undefined {
  const [, local, typedDomain] = /^([^@\s]+)@([a-z\d.-]+)$/.exec(typed.trim().toLowerCase()) ?? [];
  if (!local || !typedDomain) return undefined;
  const domain = typedDomain.replace(/\.(con|cmo|ocm|vom|comm)$/, '.com');
  // Left to itself, the library also "corrects" real domains: `rosa.cafe` to `rosa.ca`, `nike.com` to `live.com`.
  const guess = run({ email: `x@${domain}` })?.domain;
  const meant = guess && PROVIDERS.includes(guess) && guess[0] === domain[0] ? guess : domain;
  return meant === typedDomain ? undefined : `${local}@${meant}`;
}
