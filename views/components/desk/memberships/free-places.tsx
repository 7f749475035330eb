import type { ReactNode } from 'react';
import { counted } from '../../../../src/club/counted.js';

/** Stands beside whatever an operator can do to fill more places than are free. Null is a club with no number. */
export function FreePlaces({ free, wanted = 1 }: { free?: number | null; wanted?: number }): ReactNode {
  if (typeof free !== 'number' || wanted <= free) return null;
  const left = free === 0 ? 'No place is free' : `Only ${counted(free, 'place is', 'places are')} free`;
  return (
    <p>
      <strong>{left}</strong>, so this takes the club over <a href="/admin/enrollment">its number</a>.
    </p>
  );
}
