import X from 'lucide-react/icons/x';
import type { ReactElement } from 'react';
import { CodeForm } from '../../components/counter/code-form.js';
import { counterHead, NextCard, Screen, Verdict } from '../../components/counter/screen.js';
import { JustTaken, type RecentTaking } from '../../components/counter/take-form.js';
import type { Head } from '../../head.js';

interface Props {
  partner: string;
  title: string;
  text: string;
  /** A code that was not found. */
  typed?: string;
  justTaken?: RecentTaking;
}

export const head = ({ title }: Props): Head => counterHead(title);

export default function RefusedPage({ partner, title, text, typed, justTaken }: Props): ReactElement {
  return (
    <Screen partner={partner} tone="no">
      <Verdict icon={X} title={title}>
        <p>{text}</p>
        {justTaken && <JustTaken {...justTaken} />}
      </Verdict>
      {typed ? <CodeForm label="Check the code" typed={typed} /> : <NextCard />}
    </Screen>
  );
}
