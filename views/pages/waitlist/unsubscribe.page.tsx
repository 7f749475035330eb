import type { ReactElement } from 'react';
import { mailingLists, type MailingList } from '../../../src/club/mailing-lists.js';
import { SmallPage } from '../../components/small-page.js';
import type { Head } from '../../head.js';

export const head: Head = { title: 'Unsubscribe' };

export default function UnsubscribePage({
  action,
  list,
}: {
  action: string;
  list: MailingList;
}): ReactElement {
  const { question, reassurance, unsubscribe } = mailingLists[list];
  return (
    <SmallPage title={question}>
      <p>{reassurance}</p>
      <form method="post" action={action}>
        <button className="button">{unsubscribe}</button>
      </form>
    </SmallPage>
  );
}
