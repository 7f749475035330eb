import type { ReactElement } from 'react';
import type { Texts } from '../../../../src/club/passages.js';
import { quoted, type Quotes } from '../../../../src/club/quotes.js';
import { Panel } from '../panel.js';

export function Placeholders({ quotes, texts }: { quotes: Quotes; texts: Texts }): ReactElement {
  const usable = Object.entries(quotes).filter(([name]) => name !== quoted.planList || 'body' in texts);
  return (
    <Panel title="Figures that keep themselves right">
      <p>Write one of these, braces and all, and the text follows when the figure changes.</p>
      <dl className="placeholders">
        {usable.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value.trim().replaceAll('\n\n', '\n')}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}
