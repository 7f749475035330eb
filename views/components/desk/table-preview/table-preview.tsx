import type { ReactElement, ReactNode } from 'react';
import { counted } from '../../../../src/club/counted.js';
import {
  answersOf,
  isSettled,
  openQuestions,
  SHOWN_FIELD,
  tableShownBy,
  type Choice,
  type TablePreview,
} from '../../../../src/club/table-preview.js';
import { Submit } from '../../forms/form.js';
import { Panel } from '../panel.js';
import { ColumnChoices } from './choices.js';

interface Props {
  preview: TablePreview;
  /** Further fields, which stand above the button. */
  children?: ReactNode;
}

/** What must be answered before anything is stored. It stands first in the preview's form. */
export function OpenQuestions({ preview, children }: Props): ReactNode {
  if (isSettled(preview)) return null;
  const open = openQuestions(preview);
  return (
    <Panel title={open.length > 0 ? `${counted(open.length, 'question')} first` : 'One thing first'} urgent>
      {preview.problems.map((problem) => (
        <p key={problem} className="form__problem">
          {problem}
        </p>
      ))}
      <ColumnChoices choices={open} />
      {children}
      {(open.length > 0 || children) && <Submit pendingLabel="Reading...">Use these answers</Submit>}
    </Panel>
  );
}

/** All that was proposed or answered, to check and to change. It belongs in the same form. */
export function HowItWasRead({ preview, children }: Props): ReactElement {
  const decided = preview.choices.filter(({ doubt }) => !doubt);
  const about = (kind: Choice['about']): Choice[] => decided.filter((choice) => choice.about === kind);
  return (
    <>
      <input type="hidden" name={SHOWN_FIELD} value={tableShownBy(answersOf(preview))} />
      {(decided.length > 0 || children) && (
        <Panel title="How the list is read">
          <ColumnChoices choices={about('table')} />
          <ColumnChoices title="What each column is" choices={about('column')} />
          <ColumnChoices title="What each value means" choices={about('value')} />
          {children}
          <Submit className="button button--quiet" pendingLabel="Reading...">
            Update the preview
          </Submit>
        </Panel>
      )}
    </>
  );
}
