import type { ReactElement } from 'react';

/** What an erasure takes, said before it is confirmed. */
export function Holdings({ email, holdings }: { email: string; holdings: string[] }): ReactElement {
  return (
    <ul className="holdings">
      <li>
        The address <strong>{email}</strong>, with any name and notes
      </li>
      {holdings.map((holding, index) => (
        <li key={index}>{holding}</li>
      ))}
    </ul>
  );
}
