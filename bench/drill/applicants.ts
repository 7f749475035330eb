import { until } from '../support/until.js';

const AT_ONCE = 16;

/** An application is known by one word, which is its restaurant's name and its address's local part. */
export const TAG = /seed\d+no\d+/;
export const addressOf = (tag: string): string => `${tag}@example.com`;

/** People who apply, each trying again until the form says that it was received. */
export class Applicants {
  readonly accepted: string[] = [];
  /** Posts that met the save error or a dead process. */
  turnedAway = 0;
  /** Responses that are wrong even during an outage. */
  readonly surprises: string[] = [];
  private begun = 0;
  private posts = 0;

  constructor(
    private readonly sites: string[],
    private readonly seed: number,
  ) {}

  /** Goes on until `total` have been accepted in all. */
  async applyUpTo(total: number): Promise<void> {
    const queue = async (): Promise<void> => {
      while (this.begun < total) {
        const tag = `seed${this.seed}no${++this.begun}`;
        await until(`${tag} to be accepted`, () => this.post(tag), { everyMs: 100 });
        this.accepted.push(tag);
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, queue));
  }

  private async post(tag: string): Promise<boolean> {
    const response = await fetch(`${this.sites[this.posts++ % this.sites.length] ?? ''}/applications`, {
      method: 'POST',
      headers: { Accept: 'application/json' },
      body: new URLSearchParams({
        restaurantName: tag,
        contactName: 'Drill Owner',
        email: addressOf(tag),
        address: '1200 SE Example St, Portland, OR 97214',
        about: 'Dumplings, made by hand.',
      }),
      signal: AbortSignal.timeout(60_000),
    }).catch(() => undefined);
    const body = await response?.text().catch(() => '');
    if (response?.ok) return true;
    this.turnedAway++;
    if (response && response.status !== 503) this.surprises.push(`${response.status} ${body ?? ''}`);
    return false;
  }
}
