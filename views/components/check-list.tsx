import Check from 'lucide-react/icons/check';
import type { ReactElement } from 'react';

export function CheckList({ className, lines }: { className: string; lines: string[] }): ReactElement {
  return (
    <ul className={`${className} check-list plain-list`}>
      {lines.map((line) => (
        <li key={line}>
          <Check size={18} strokeWidth={2.5} />
          {line}
        </li>
      ))}
    </ul>
  );
}
