import type { ReactElement } from 'react';

export const FactList = ({ facts }: { facts: Record<string, string> }): ReactElement => (
  <dl className="fact-list">
    {Object.entries(facts).map(([label, value]) => (
      <div key={label}>
        <dt>{label}</dt>
        <dd>{value}</dd>
      </div>
    ))}
  </dl>
);
