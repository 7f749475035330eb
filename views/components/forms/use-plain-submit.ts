import { useRef, type SubmitEvent } from 'react';
import { forgetDraft } from './drafts.js';

/** Long enough for a double click. The button can't simply be disabled: a download leaves the page in view. */
const DOUBLE_CLICK_MS = 1000;

/** For a form that the browser posts itself. It ignores a double click's second post, whose answer would replace the first's. */
export function usePlainSubmit(): (event: SubmitEvent<HTMLFormElement>) => void {
  const lastAt = useRef(-Infinity);
  return (event) => {
    if (event.timeStamp - lastAt.current < DOUBLE_CLICK_MS) event.preventDefault();
    else lastAt.current = event.timeStamp;
    // If the post fails, its answer brings the text back.
    forgetDraft(event.currentTarget);
  };
}
