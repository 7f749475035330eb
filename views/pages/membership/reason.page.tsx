import type { ReactElement } from 'react';
import { LEAVING_QUESTION, LeavingQuestion } from '../../components/membership/leaving-question.js';
import { SmallPage } from '../../components/small-page.js';
import type { Head } from '../../head.js';

export const head: Head = { title: LEAVING_QUESTION };

/** Where an answer that failed comes back with scripts off. */
export default function ReasonPage({ token }: { token?: string }): ReactElement {
  return (
    <SmallPage title={LEAVING_QUESTION}>
      <LeavingQuestion token={token} />
    </SmallPage>
  );
}
