import type { FieldErrors, Recovery } from '../../views/shell.js';
import type { PageName, PageProps } from '../../views/pages/index.js';
import type { Offer } from '../club/offer.js';
import type { Toast } from '../club/toasts.js';

/** What a controller returns. `Responder` turns each into HTML or JSON, as the client asked. */
export type Answer = Page | Redirect | Received | Refusal;

/** An offer that is not saved, and the path of the page that is shown with it. */
interface Preview {
  offer: Offer;
  path: string;
}

export class Page {
  constructor(
    readonly name: PageName,
    readonly props: object,
    readonly options: { status?: number; shared?: boolean; ofAccount?: boolean; preview?: Preview },
  ) {}

  withStatus(status: number): Page {
    return new Page(this.name, this.props, { ...this.options, status });
  }
}

export class Redirect {
  constructor(
    readonly location: string,
    readonly toast?: Toast,
  ) {}
}

export class Received {
  constructor(
    readonly location: string,
    readonly toast: Toast,
    readonly detail?: string,
  ) {}
}

export class Refusal {
  constructor(
    readonly status: number,
    readonly toast: Toast,
    readonly errors: FieldErrors = {},
    /** `location` is a page that shows the refusal, to which a form's script then goes. */
    readonly options: Recovery & { retryAfterSeconds?: number; location?: string } = {},
  ) {}
}

/** A page for this visitor alone. Props end up in the HTML, so they are plain view data and never an entity. */
export function page<Name extends PageName>(name: Name, props: PageProps<Name>, status = 200): Page {
  return new Page(name, props, { status });
}

/** A page outside `/account` and `/admin` whose forms act for whoever is signed in, and so post a `PageStamp`. */
export function accountPage<Name extends PageName>(name: Name, props: PageProps<Name>): Page {
  return new Page(name, props, { ofAccount: true });
}

/** A page that is the same for everyone until Portland's midnight, whatever the query. It is cached. */
export function sharedPage<Name extends PageName>(name: Name, props: PageProps<Name>): Page {
  return new Page(name, props, { shared: true });
}

/** A shared page as it would be, for one operator and under a notice that says so. */
export const previewOf = ({ name, props }: Page, preview: Preview): Page =>
  new Page(name, props, { preview });

/** Goes to another page, with or without scripts, and shows the toast there. */
export const redirect = (location: string, toast?: Toast): Redirect => new Redirect(location, toast);

/**
 * The form succeeded, and a message replaces it in the page. A plain post gets there by a redirect to `location`.
 * `detail` is a few words for the form to show, such as the address that was written to.
 */
export const received = (location: string, toast: Toast, detail?: string): Received =>
  new Received(location, toast, detail);

/** The form comes back with what was typed, the toast, and each error beside its field. */
export const refusal = (status: number, toast: Toast, errors?: FieldErrors): Refusal =>
  new Refusal(status, toast, errors);

export const isAnswer = (value: unknown): value is Answer =>
  [Page, Redirect, Received, Refusal].some((kind) => value instanceof kind);

/** Ends a request with an answer from code that cannot return one: a guard, or a controller’s callback. */
export class EarlyAnswer extends Error {
  constructor(readonly answer: Answer) {
    super('The request was answered early');
  }
}
