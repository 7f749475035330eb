import type { ReactElement } from 'react';
import { NoteForm } from '../../components/cards/note-form.js';
import { SmallPage } from '../../components/small-page.js';
import type { Head } from '../../head.js';

export const head: Head = { title: 'Note what is left', sheets: ['cards'] };

export default function NotePage({ token }: { token: string }): ReactElement {
  return (
    <SmallPage title="Note what is left">
      <NoteForm token={token} />
      <a href={`/cards/card?token=${encodeURIComponent(token)}`}>Back to the card</a>
    </SmallPage>
  );
}
