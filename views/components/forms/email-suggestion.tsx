import { useEffect, useState, type ReactElement, type RefObject } from 'react';

/** It waits for a pause in typing. Appearing on blur would move the button that is being clicked. */
const PAUSE_MS = 600;

/** The spell checker is fetched only once there is an address to check. Without it there is no suggestion. */
async function suggestionFor(typed: string): Promise<string | undefined> {
  if (!typed.includes('@')) return undefined;
  const typos = await import('./email-typos.js').catch(() => undefined);
  return typos?.suggestEmail(typed);
}

/** Offers a correction under an email field. The form can be sent without it. */
export function EmailSuggestion({ input }: { input: RefObject<HTMLInputElement | null> }): ReactElement {
  const [suggestion, setSuggestion] = useState<string>();

  useEffect(() => {
    const field = input.current;
    if (!field) return undefined;
    let timer: ReturnType<typeof setTimeout>;
    const checkSoon = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => void suggestionFor(field.value).then(setSuggestion), PAUSE_MS);
    };
    checkSoon();
    // On the document, since a form's reset or a copy of the form can also change this field.
    const listening = new AbortController();
    for (const event of ['input', 'reset']) {
      document.addEventListener(event, checkSoon, { signal: listening.signal });
    }
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [input]);

  return (
    <p className="field__suggestion" aria-live="polite">
      {suggestion && (
        <button
          type="button"
          onClick={() => {
            void correct(input.current);
            setSuggestion(undefined);
          }}
        >
          Did you mean <strong>{suggestion}</strong>?
        </button>
      )}
    </p>
  );
}

async function correct(field: HTMLInputElement | null): Promise<void> {
  if (!field) return;
  field.value = (await suggestionFor(field.value)) ?? field.value;
  field.dispatchEvent(new Event('input', { bubbles: true }));
  field.focus();
}
