import type { ReactElement } from 'react';
import { parts, passagePath, type Passage } from '../../../../src/club/passages.js';
import type { Picture } from '../../../../src/club/picture.js';
import type { Quotes } from '../../../../src/club/quotes.js';
import { switchWords } from '../../../../src/club/switches.js';
import { Panel } from '../../../components/desk/panel.js';
import { PassageForm } from '../../../components/desk/site/passage-form.js';
import { OriginalPanel, PicturePanel, RemovalPanel } from '../../../components/desk/site/passage-panels.js';
import { Placeholders } from '../../../components/desk/site/placeholders.js';
import { SitePage, sitePageHead } from '../../../components/desk/site/site-page.js';
import type { Head } from '../../../head.js';

interface Props {
  passage: Passage;
  seen: string;
  picture?: Picture;
  linkPreview: string;
  quotes: Quotes;
}

export const head = ({ passage }: Props): Head => sitePageHead(passage.title);

export default function PassagePage({ passage, seen, picture, linkPreview, quotes }: Props): ReactElement {
  const { part, title, texts, anchor, isListed, isHidden, waitsFor } = passage;
  const when = waitsFor ? `while ${switchWords[waitsFor]}` : 'at once';
  return (
    <SitePage
      part={part}
      lead={isHidden ? 'This one is off the site.' : `What you save shows on the site ${when}.`}
      actions={
        !isHidden &&
        !waitsFor && (
          <a className="button button--quiet" href={parts[part].path + (anchor ? `#${anchor}` : '')}>
            See it on the site
          </a>
        )
      }
    >
      <div className="desk__columns passage">
        <Panel title={title}>
          <PassageForm action={passagePath(passage)} {...{ part, texts, seen, anchor }} />
        </Panel>
        <div className="desk__column">
          {picture && <PicturePanel passage={passage} seen={seen} picture={picture} />}
          <OriginalPanel passage={passage} seen={seen} />
          {part === 'club' && (
            <Panel title="When someone shares a link">
              <div className="passage-picture">
                <img src={linkPreview} width={1200} height={630} alt="The link preview" />
              </div>
              <p>
                This picture, the icons and the mailed logo are drawn from what you save. They leave out
                emoji.
              </p>
            </Panel>
          )}
          {!picture && <Placeholders quotes={quotes} texts={texts} />}
          {isListed && <RemovalPanel passage={passage} seen={seen} />}
        </div>
      </div>
    </SitePage>
  );
}
