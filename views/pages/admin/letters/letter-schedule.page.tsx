import type { ReactElement } from 'react';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import {
  LetterScheduleForm,
  type ShownLetter,
} from '../../../components/desk/letters/letter-schedule-form.js';
import { NarrowPanel } from '../../../components/desk/panel.js';

export const head = deskHead('Send a letter later');

/** Where the form comes back after a failed post with scripts off. */
export default function LetterSchedulePage(letter: ShownLetter): ReactElement {
  return (
    <DeskPage title="Send a letter later">
      <NarrowPanel>
        <LetterScheduleForm {...letter} />
        <a href={`/admin/letters/${letter.id}`}>Back to the letter</a>
      </NarrowPanel>
    </DeskPage>
  );
}
