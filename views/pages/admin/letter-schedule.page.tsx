import type { ReactElement } from 'react';
import { deskHead, DeskPage } from '../../components/desk/desk-page.js';
import { LetterScheduleForm, type ShownLetter } from '../../components/desk/letter-schedule-form.js';

export const head = deskHead('Send a letter later');

export default function LetterSchedulePage(letter: ShownLetter): ReactElement {
  return (
    <DeskPage title="Send a letter later">
      <div className="desk-panel desk-panel--narrow">
        <LetterScheduleForm {...letter} />
        <a href={`/admin/letters/${letter.id}`}>Back to the letter</a>
      </div>
    </DeskPage>
  );
}
