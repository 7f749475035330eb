import type { ReactElement } from 'react';
import { fieldNamed } from '../../../../src/club/passage-fields.js';
import { changedFields, passagePath, type Passage } from '../../../../src/club/passages.js';
import type { Picture as ShownPicture } from '../../../../src/club/picture.js';
import { Picture } from '../../picture.js';
import { Action, ConfirmAction } from '../action.js';
import { Panel } from '../panel.js';

interface Props {
  passage: Passage;
  seen: string;
}

export function PicturePanel({ passage, seen, picture }: Props & { picture: ShownPicture }): ReactElement {
  const isLogo = passage.part === 'club';
  return (
    <Panel title={isLogo ? 'The logo, on both grounds' : 'The picture'}>
      {isLogo ? (
        <div className="logo-grounds">
          <Picture picture={picture} alt="The logo on paper, as in the header" sizes="6rem" />
          <Picture picture={picture} alt="The logo on green, as in the footer" sizes="6rem" />
        </div>
      ) : (
        <div className="passage-picture">
          <Picture picture={picture} alt={passage.texts.alt ?? ''} sizes="30rem" />
        </div>
      )}
      {passage.picture && passage.original && (
        <ConfirmAction
          path={`${passagePath(passage)}/original-picture`}
          seen={seen}
          label={`Go back to the original ${isLogo ? 'logo' : 'picture'}`}
          question="The one that you uploaded will be deleted."
        >
          Use the original picture
        </ConfirmAction>
      )}
    </Panel>
  );
}

/** Shown once something differs from the original. */
export function OriginalPanel({ passage, seen }: Props): ReactElement | null {
  const { original } = passage;
  const changed = changedFields(passage);
  if (!original || changed.length === 0) return null;
  return (
    <Panel title="The original words">
      <dl className="original-words">
        {changed.map((name) => (
          <div key={name}>
            <dt>{fieldNamed(name)?.label}</dt>
            <dd>{original[name]}</dd>
          </div>
        ))}
      </dl>
      <ConfirmAction
        path={`${passagePath(passage)}/original`}
        seen={seen}
        label="Go back to the original words"
        question="What you wrote in their place will be discarded."
      >
        Use the original words
      </ConfirmAction>
    </Panel>
  );
}

export function RemovalPanel({ passage, seen }: Props): ReactElement {
  const path = passagePath(passage);
  if (!passage.isHidden) {
    return (
      <Panel title="On the site">
        <p>If you take it off, it is kept here, and you can put it back.</p>
        <Action path={`${path}/removal`}>Take it off the site</Action>
      </Panel>
    );
  }
  return (
    <Panel title="Off the site">
      <p>Visitors don’t see it.</p>
      <Action path={`${path}/return`}>Put it back</Action>
      {!passage.original && (
        <ConfirmAction
          path={`${path}/deletion`}
          seen={seen}
          label="Delete it"
          question="This can’t be undone."
        >
          Delete it for good
        </ConfirmAction>
      )}
    </Panel>
  );
}
