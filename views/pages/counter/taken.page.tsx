import Check from 'lucide-react/icons/check';
import Repeat from 'lucide-react/icons/repeat';
import Undo2 from 'lucide-react/icons/undo-2';
import type { ReactElement } from 'react';
import { money } from '../../../src/club/money.js';
import { counterHead, NextCard, Screen, Verdict } from '../../components/counter/screen.js';
import type { Head } from '../../head.js';

const states = {
  taken: { title: 'Taken', tone: 'done', icon: Check },
  /** A button that had been used was pressed for another amount. */
  again: { title: 'Already taken', tone: 'wait', icon: Repeat },
  undone: { title: 'Back on the card', tone: 'plain', icon: Undo2 },
} as const;

interface Props {
  partner: string;
  state: keyof typeof states;
  cents: number;
  leftCents: number;
  /** The part of the order that the card did not cover. */
  collectCents: number;
  cardNumber: number;
  time: string;
  /** Only while a mistake can be mended at the counter. */
  recent?: { undoPath: string; cardPath: string };
}

export const head = ({ state }: Props): Head => counterHead(states[state].title);

export default function TakenPage(props: Props): ReactElement {
  const { partner, state, cents, leftCents, collectCents, cardNumber, time, recent } = props;
  const { tone, ...verdict } = states[state];
  return (
    <Screen partner={partner} tone={tone}>
      <Verdict {...verdict} amount={money(cents)}>
        {state === 'taken' && collectCents > 0 && (
          <p className="verdict__next">{`Now collect ${money(collectCents)}`}</p>
        )}
        {state === 'again' && <p className="verdict__next">Nothing more was taken</p>}
        <p>{`${leftCents > 0 ? money(leftCents) : 'Nothing'} left on the card`}</p>
        <small>{`Card ${cardNumber} · ${state === 'undone' ? `${time}, undone` : time}`}</small>
      </Verdict>
      {recent && state === 'taken' && (
        <form className="counter__undo" method="post" action={recent.undoPath}>
          <button className="counter__aside">Undo</button>
        </form>
      )}
      {recent && state !== 'taken' && (
        <a className="counter__aside" href={recent.cardPath}>
          Enter another amount
        </a>
      )}
      <NextCard />
    </Screen>
  );
}
