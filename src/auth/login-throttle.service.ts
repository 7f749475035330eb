import { Injectable } from '@nestjs/common';
import { TooManyTries } from '../club/errors.js';
import { Log } from '../config/log.js';
import { Settings } from '../config/settings.js';
import { RateLimits, type Limit } from '../database/rate-limits.service.js';

interface Guess {
  /** `own-password` is a signed-in member's, which no stranger's tries at signing in can use up. */
  at: 'password' | 'own-password' | 'code';
  /** The address that was typed, known or not, or the id of an account that the client has already proved. */
  of: string;
  client: string;
  /** For the log, which never gets what was typed. Missing when the address has no account. */
  accountId?: string;
}

const fromClient = ({ at, of, client }: Guess): string => `${at} ${of} ${client}`;

/** Slows down the guessing of passwords and codes. Only wrong guesses stay counted. */
@Injectable()
export class LoginThrottle {
  private readonly perClient: Limit;
  private readonly overall: Record<Guess['at'], Limit>;

  constructor(
    private readonly settings: Settings,
    private readonly log: Log,
    limits: RateLimits,
  ) {
    this.perClient = limits.limit('guesses', { uses: 5, seconds: 300 });
    this.overall = {
      password: limits.limit('password-guesses', { uses: 25, seconds: 300 }),
      'own-password': limits.limit('own-password-guesses', { uses: 25, seconds: 300 }),
      // There are only a million codes, and only someone who has the password can use these tries up.
      code: limits.limit('code-guesses', { uses: 25, seconds: 3600 }),
    };
  }

  /**
   * Gives what `isRight` gives, or ends the request with a 429. A guess is counted before it is checked,
   * so that many sent at once can't slip under the limit.
   */
  async check(guess: Guess, isRight: () => Promise<boolean>): Promise<boolean> {
    const right = await (this.settings.rateLimits ? this.withinLimits(guess, isRight) : isRight());
    if (!right) this.log.info('A wrong guess', { at: guess.at, accountId: guess.accountId });
    return right;
  }

  async forget(guess: Guess): Promise<void> {
    await Promise.all([this.perClient.reset(fromClient(guess)), this.overall[guess.at].reset(guess.of)]);
  }

  private async withinLimits(guess: Guess, isRight: () => Promise<boolean>): Promise<boolean> {
    const overall = this.overall[guess.at];
    const wait = (await this.perClient.use(fromClient(guess))) || (await overall.use(guess.of));
    if (wait > 0) throw new TooManyTries(wait, 'Too many tries');
    let wrong = false;
    try {
      wrong = !(await isRight());
      return !wrong;
    } finally {
      if (!wrong) await Promise.all([this.perClient.refund(fromClient(guess)), overall.refund(guess.of)]);
    }
  }
}
