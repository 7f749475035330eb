import type { ReactElement } from 'react';

export function CodeForm({ label, typed }: { label: string; typed?: string }): ReactElement {
  return (
    <form className="counter__form" method="post" action="/counter/card">
      <label htmlFor="code">{label}</label>
      <input
        id="code"
        name="code"
        className="counter__code"
        defaultValue={typed}
        required
        maxLength={40}
        autoComplete="off"
        autoCapitalize="characters"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="go"
      />
      <button className="button counter__button">Check the card</button>
    </form>
  );
}
