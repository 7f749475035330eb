import type { ReactElement, ReactNode } from 'react';

/** Values beside their labels. An empty one shows as a dash. */
export const FactList = ({ facts }: { facts: Record<string, ReactNode> }): ReactElement => (
  <dl className="fact-list">
    {Object.entries(facts).map(([label, value]) => (
      <div key={label}>
        <dt>{label}</dt>
        <dd>{value || '—'}</dd>
      </div>
    ))}
  </dl>
);
