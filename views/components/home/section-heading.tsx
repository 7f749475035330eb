import type { ReactElement } from 'react';

interface Props {
  eyebrow?: string;
  heading: string;
  lead?: string;
}

export function SectionHeading({ eyebrow, heading, lead }: Props): ReactElement {
  return (
    <div className="section-heading">
      {eyebrow && <p className="eyebrow">{eyebrow}</p>}
      <h2>{heading}</h2>
      {lead && <p className="lead">{lead}</p>}
    </div>
  );
}
