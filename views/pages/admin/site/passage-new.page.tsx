import type { ReactElement } from 'react';
import { partPath, parts, type Part, type Texts } from '../../../../src/club/passages.js';
import type { Quotes } from '../../../../src/club/quotes.js';
import { Panel } from '../../../components/desk/panel.js';
import { PassageForm } from '../../../components/desk/site/passage-form.js';
import { Placeholders } from '../../../components/desk/site/placeholders.js';
import { SitePage, sitePageHead } from '../../../components/desk/site/site-page.js';
import type { Head } from '../../../head.js';

interface Props {
  part: Part;
  texts: Texts;
  quotes: Quotes;
}

const titleOf = (part: Part): string => `A new ${parts[part].list?.noun ?? ''}`;

export const head = ({ part }: Props): Head => sitePageHead(titleOf(part));

export default function NewPassagePage({ part, texts, quotes }: Props): ReactElement {
  return (
    <SitePage part={part} lead="It shows at once, after the others. You can move it later.">
      <div className="desk__columns passage">
        <Panel title={titleOf(part)}>
          <PassageForm part={part} action={partPath(part)} texts={texts} anchor="new" isNew />
        </Panel>
        {!parts[part].picture && <Placeholders quotes={quotes} texts={texts} />}
      </div>
    </SitePage>
  );
}
