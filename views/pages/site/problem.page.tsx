import type { ReactElement } from 'react';
import { SmallPage } from '../../components/small-page.js';
import type { Head } from '../../head.js';

interface Props {
  status: number;
  title: string;
  text: string;
}

export const head = ({ title }: Props): Head => ({ title });

export default function ProblemPage({ title, text }: Props): ReactElement {
  return (
    <SmallPage title={title} lead={text}>
      <a href="/">Return to Home</a>
    </SmallPage>
  );
}
