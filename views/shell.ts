import { createContext, use } from 'react';
import type { Picture } from '../src/club/picture.js';
import type { Toast } from '../src/club/toasts.js';

export type FormValues = Record<string, string | undefined>;
export type FieldErrors = Record<string, string | undefined>;

/** A form is known by its action, the path that it posts to. */
export interface FormDone {
  action: string;
  done: true;
  detail?: string;
}

export interface FormFailed {
  action: string;
  done: false;
  message: string;
  values: FormValues;
  errors: FieldErrors;
}

export type FormResult = FormDone | FormFailed;

/** What a form's route answers to `Accept: application/json`. */
export interface FormAnswer {
  message: string;
  errors?: FieldErrors;
  toast?: Toast;
  detail?: string;
  /** The page to go to next. */
  location?: string;
}

/** The context that every page gets, besides its own props. */
export interface Shell {
  role: 'visitor' | 'member' | 'operator';
  origin: string;
  path: string;
  year: number;
  /** ISO 8601. The HTML never holds the countdown's digits, so a cached page can't show stale ones. */
  countdownTo: string;
  /** Its day in Portland, as "Oct 15". Written here, since loading time zones would slow a browser's start. */
  countdownDay: string;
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
