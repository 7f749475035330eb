import { once } from 'node:events';
import { Agent, request, type IncomingMessage } from 'node:http';
import { finished } from 'node:stream/promises';
import { CommandError } from '../../src/cli/command-error.js';
import { onStop } from '../../src/cli/lifetime.js';
import { AS_JSON, BROWSER } from './site.js';

const address = (n: number): string => `198.18.${n >> 8}.${n & 255}`;

/** A client for timing single requests. It reads no body, and so costs far less than `fetch`. */
export class KeptConnections {
  private readonly agent = new Agent({ keepAlive: true });
  private posts = 0;

  constructor(private readonly origin: string) {
    onStop(() => this.agent.destroy());
  }

  /** Opens so many connections beforehand, as a proxy in front of the site has. */
  async open(count: number): Promise<void> {
    await Promise.all(Array.from({ length: count }, () => this.visit('/')));
  }

  async visit(path: string): Promise<void> {
    const status = await this.ask(path);
    if (status !== 200) throw new CommandError(`${path} answered ${status}.`);
  }

  /** A GET, or a POST of `form` from a new address. Gives the status. */
  async ask(path: string, form?: object): Promise<number> {
    const how = form
      ? { method: 'POST', headers: { ...AS_JSON, 'X-Forwarded-For': address(++this.posts) } }
      : { headers: BROWSER };
    const asked = request(this.origin + path, { agent: this.agent, ...how }).end(JSON.stringify(form));
    const [answer] = (await once(asked, 'response')) as [IncomingMessage];
    await finished(answer.resume());
    return answer.statusCode ?? 0;
  }
}
