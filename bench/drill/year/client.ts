import { randomUUID } from 'node:crypto';
import { hashPassword } from '../../../src/auth/passwords/hashing.js';
import { CommandError } from '../../../src/cli/command-error.js';
import { until } from '../../support/until.js';
import { OPERATOR, type Stack } from '../stack.js';

/** What a form may answer when it is sent again, because the try that got no answer had worked. */
const DONE_ALREADY = [404, 409];

interface Request {
  method?: string;
  body?: string | FormData;
  headers?: Record<string, string>;
}

interface Answer {
  status: number;
  headers: Headers;
  text: string;
}

const PASSWORD = randomUUID();
const NO_ANSWER: Answer = { status: 0, headers: new Headers(), text: '' };
const JSON_PLEASE = { Accept: 'application/json' };

const asJson = (form: object): Request => ({
  method: 'POST',
  body: JSON.stringify(form),
  headers: { ...JSON_PLEASE, 'Content-Type': 'application/json' },
});

/** What a page shows, as the props that it was rendered with. */
export function propsIn(html: string): unknown {
  const json = /<script id="hydration"[^>]*>(.*?)<\/script>/s.exec(html)?.[1] ?? '';
  return (JSON.parse(json) as { props: unknown }).props;
}

export class Refused extends CommandError {
  constructor(
    path: string,
    readonly answer: Answer,
  ) {
    super(`${path} answered ${answer.status}: ${answer.text.slice(0, 300)}`);
  }
}

/** Someone who uses the site over HTTP, and tries again while it is down or answers 503. */
export class Client {
  private requests = 0;

  constructor(
    private readonly sites: string[],
    private readonly headers: Record<string, string> = {},
  ) {}

  static async ofOperator({ sites, sql }: Stack): Promise<Client> {
    await sql(
      `WITH person AS (INSERT INTO people (email) VALUES ($1) RETURNING id)
       INSERT INTO accounts (person_id, email, role, password_hash) SELECT id, $1, 'operator', $2 FROM person`,
      [OPERATOR, await hashPassword(PASSWORD)],
    );
    const desk = new Client(sites);
    await desk.signIn();
    return desk;
  }

  /** As the operator. */
  async signIn(): Promise<void> {
    const form = asJson({ email: OPERATOR, password: PASSWORD });
    const { headers } = await new Client(this.sites).send('/auth/sign-in', form);
    this.headers.Cookie = /ct_session=[^;]+/.exec(headers.getSetCookie().join())?.[0] ?? '';
  }

  /** Gives where the form leads, if anywhere. */
  async post(path: string, form: object = {}): Promise<string> {
    const request =
      form instanceof FormData ? { method: 'POST', body: form, headers: JSON_PLEASE } : asJson(form);
    const { headers, text } = await this.send(path, request);
    const isJson = headers.get('Content-Type')?.includes('json');
    return isJson ? ((JSON.parse(text) as { location?: string }).location ?? '') : '';
  }

  upload(path: string, name: string, contents: string): Promise<string> {
    const form = new FormData();
    form.set('file', new Blob([contents]), name);
    return this.post(path, form);
  }

  /** Opens a page, and gives where that leads, if anywhere. */
  async open(path: string): Promise<string> {
    return (await this.send(path, {}, [200, 303])).headers.get('Location') ?? '';
  }

  async get(path: string): Promise<string> {
    return (await this.send(path, {})).text;
  }

  async props<Props>(path: string): Promise<Props> {
    return propsIn(await this.get(path)) as Props;
  }

  /** Of the page with which a form is answered. */
  async propsAfter<Props>(path: string, form: FormData): Promise<Props> {
    return propsIn((await this.send(path, { method: 'POST', body: form })).text) as Props;
  }

  private async send(path: string, request: Request, expected = [200]): Promise<Answer> {
    let answer: Answer = NO_ANSWER;
    let tries = 0;
    const isAnswered = async (): Promise<boolean> => {
      tries++;
      answer = await this.tryOnce(path, request).catch(() => NO_ANSWER);
      return answer !== NO_ANSWER && answer.status !== 503;
    };
    await until(`an answer from ${path}`, isAnswered, { everyMs: 200 });
    if (expected.includes(answer.status) || (tries > 1 && DONE_ALREADY.includes(answer.status)))
      return answer;
    throw new Refused(path, answer);
  }

  private async tryOnce(path: string, request: Request): Promise<Answer> {
    const response = await fetch(`${this.sites[this.requests++ % this.sites.length] ?? ''}${path}`, {
      ...request,
      headers: { ...this.headers, ...request.headers },
      redirect: 'manual',
      signal: AbortSignal.timeout(60_000),
    });
    return { status: response.status, headers: response.headers, text: await response.text() };
  }
}
