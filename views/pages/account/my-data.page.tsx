import type { ReactElement } from 'react';
import { AfterErasure, NotInDownload } from '../../components/account/data-notes.js';
import { Confirmation } from '../../components/confirmation.js';
import { Form } from '../../components/forms/form.js';
import { useForm } from '../../components/forms/use-form.js';
import { Holdings } from '../../components/holdings.js';
import { SmallPage } from '../../components/small-page.js';
import type { Head } from '../../head.js';

interface Props {
  token: string;
  email: string;
  holdings: string[];
}

export const head: Head = { title: 'Your data' };

export default function MyDataPage({ token, email, holdings }: Props): ReactElement {
  const erasure = useForm('/my-data/erasure');
  return (
    <SmallPage title={head.title} lead="This is all that we keep about you.">
      <Holdings email={email} holdings={holdings} />
      <a className="button button--quiet" href={`/my-data/download?token=${token}`}>
        Download it all (JSON)
      </a>
      <NotInDownload />
      <Confirmation label="Erase it all" question="Everything above goes, for good.">
        <AfterErasure />
        <Form form={erasure} plain>
          <input type="hidden" name="token" value={token} />
          <button className="button">Yes, erase everything</button>
        </Form>
      </Confirmation>
    </SmallPage>
  );
}
