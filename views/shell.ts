import { createContext, use } from 'react';
import type { PageOffer } from '../src/club/offer.js';
import type { Picture } from '../src/club/picture.js';
import type { Toast } from '../src/club/toasts.js';

export type FormValues = Record<string, string | undefined>;
export type FieldErrors = Record<string, string | undefined>;

/** A form is known by its action, the path that it posts to. */
export interface FormDone {
  action: string;
  done: true;
  detail?: string;
  /** When `detail` is an address with a likely typo: the one that was probably meant. */
  meant?: string;
}

/** What a form offers after a refusal that no field is to blame for. */
export interface Recovery {
  offer?: 'sign-in' | 'reload';
  /** The text that someone else has saved meanwhile, by its label. */
  saved?: Record<string, string>;
  /** The record's present fingerprint. Posting it overwrites that text. */
  seen?: string;
}

export interface FormFailed extends Recovery {
  action: string;
  done: false;
  message: string;
  values: FormValues;
  errors: FieldErrors;
  /** After a plain post: the page that it came from. */
  postedFrom?: string;
}

export type FormResult = FormDone | FormFailed;

/** What a form's route answers to `Accept: application/json`. */
export interface FormAnswer extends Recovery {
  message: string;
  errors?: FieldErrors;
  toast?: Toast;
  detail?: string;
  /** When `detail` is an address with a likely typo: the one that was probably meant. */
  meant?: string;
  /** The page to go to next. */
  location?: string;
}

/** Every form on a private page posts this back: whose page it is, and a random id for this one loading of it. */
export interface PageStamp {
  accountId: string;
  pageId: string;
}

export const STAMP_FIELDS = { accountId: '_account', pageId: '_page' } as const;

/** The names of fields whose text is never kept or sent back. */
export const SECRET_FIELD = /password|code$/i;

/** Who is signed in, as `GET /auth/session` tells it. */
export interface SessionState {
  role: Shell['role'];
  accountId?: string;
}

/** The context that every page gets, besides its own props. */
export interface Shell {
  role: 'visitor' | 'member' | 'operator';
  stamp?: PageStamp;
  origin: string;
  path: string;
  year: number;
  /** ISO 8601. The HTML never holds the countdown's digits, so a cached page can't show stale ones. */
  countdownTo: string;
  /** Its day in Portland, as "Oct 15". Written here, since loading time zones would slow a browser's start. */
  countdownDay: string;
  offer: PageOffer;
  logo: Picture;
  supportEmail: string;
  passwordMinLength: number;
  customerPortalUrl?: string;
  socialUrl?: string;
  blogUrl?: string;
  /** Set while mail goes to a local inbox. */
  inboxUrl?: string;
  /** The result of the plain post that led to this page. */
  toast?: Toast;
  form?: FormResult;
}

export const ShellContext = createContext<Shell | undefined>(undefined);

export function useShell(): Shell {
  const shell = use(ShellContext);
  if (!shell) throw new Error('A page must be rendered inside <App>');
  return shell;
}

export const useOffer = (): PageOffer => useShell().offer;
