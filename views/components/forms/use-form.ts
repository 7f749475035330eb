import { use, useRef, useState, type MouseEvent, type SubmitEvent } from 'react';
import { flushSync } from 'react-dom';
import { toasts, type Toast } from '../../../src/club/toasts.js';
import type { FormDone, FormFailed, FormResult } from '../../shell.js';
import { useToast } from '../toasts/toaster.js';
import { forgetDraft } from './drafts.js';
import { FormResultsContext } from './form-results.js';
import { post } from './post.js';

export interface FormHandle {
  action: string;
  pending: boolean;
  done?: FormDone;
  failed?: FormFailed;
  submit: (event: SubmitEvent<HTMLFormElement>) => void;
  /** For a control inside `Done`. Brings back an empty form, whose first field takes the focus. */
  reset: (event: MouseEvent) => void;
}

interface Options {
  /** Shown when the server can't be reached. */
  noAnswer?: Toast;
  onDone?: (form: HTMLFormElement) => void;
}

/** Sends a plain form to its own route in the background, and shows what the server answers. */
export function useForm(action: string, { noAnswer = toasts.unexpected, onDone }: Options = {}): FormHandle {
  const [results, setResults] = use(FormResultsContext);
  const [pending, setPending] = useState(false);
  const sending = useRef(false);
  const showToast = useToast();
  const result = results[action];
  const setResult = (next?: FormResult): void => setResults((all) => ({ ...all, [action]: next }));

  async function send(form: HTMLFormElement, submitter: HTMLElement | null): Promise<void> {
    const { ok, answer } = await post(action, new FormData(form, submitter), noAnswer);
    if (ok) forgetDraft(form);
    if (answer.location) {
      goTo(answer.location);
      return;
    }
    const { message, errors = {}, detail, meant, toast, ...recovery } = answer;
    sending.current = false;
    flushSync(() => {
      setPending(false);
      setResult(
        ok
          ? { action, done: true, detail, meant }
          : { ...recovery, action, done: false, message, errors, values: {} },
      );
    });
    if (ok) onDone?.(form);
    else (form.querySelector<HTMLElement>('[aria-invalid=true]') ?? submitter)?.focus();
    // On a long form, the error and its link may be far above the button.
    if (answer.offer ?? answer.saved)
      form.querySelector('.form__problem')?.scrollIntoView({ block: 'center' });
    // Two texts are being compared, and on a phone a toast would cover one of them.
    if (toast && !answer.saved) showToast(toast);
  }

  return {
    action,
    pending,
    done: result?.done ? result : undefined,
    failed: result?.done === false ? result : undefined,
    reset: (event) => {
      event.preventDefault();
      const place = event.currentTarget.closest('.done')?.parentElement;
      flushSync(() => setResult());
      place?.querySelector('input')?.focus();
    },
    submit: (event) => {
      // A button that opens another tab is left to the browser.
      if (event.nativeEvent.submitter?.hasAttribute('formtarget')) return;
      event.preventDefault();
      if (sending.current) return;
      sending.current = true;
      setPending(true);
      void send(event.currentTarget, event.nativeEvent.submitter);
    },
  };
}

/** A browser only scrolls when nothing but the anchor changes, and the page must be fetched afresh. */
function goTo(target: string): void {
  const next = new URL(target, location.href);
  const samePage = next.pathname === location.pathname && next.search === location.search;
  location.assign(next);
  if (samePage && next.hash) location.reload();
  // The back button would otherwise bring this page back with its form still sending.
  addEventListener('pageshow', () => location.reload(), { once: true });
}
