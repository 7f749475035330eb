import type { ReactElement } from 'react';
import { parts, type Part } from '../../../../src/club/passages.js';
import { quoted } from '../../../../src/club/quotes.js';
import { Panel } from '../../../components/desk/panel.js';
import { PassageForm } from '../../../components/desk/site/passage-form.js';
import { Placeholders } from '../../../components/desk/site/placeholders.js';
import { SitePage, sitePageHead } from '../../../components/desk/site/site-page.js';

interface Props {
  part: Part;
  action: string;
  fields: string[];
  isNew: boolean;
}

export const head = sitePageHead('Words and pictures');

const blank = (names: readonly string[]): Record<string, string> =>
  Object.fromEntries(names.map((name) => [name, '']));

/** Where a plain post that failed comes back, with what was typed. */
export default function PassageRetryPage({ part, action, fields, isNew }: Props): ReactElement {
  const { label, picture } = parts[part];
  return (
    <SitePage
      part={part}
      lead={`Nothing was saved.${picture ? ' If you chose a picture, choose it again.' : ''}`}
    >
      <div className="desk__columns passage">
        <Panel title={label}>
          <PassageForm part={part} action={action} texts={blank(fields)} isNew={isNew} />
        </Panel>
        {!picture && <Placeholders quotes={blank(Object.values(quoted))} texts={blank(fields)} />}
      </div>
    </SitePage>
  );
}
