import ChevronRight from 'lucide-react/icons/chevron-right';
import Pause from 'lucide-react/icons/pause';
import ScanQrCode from 'lucide-react/icons/scan-qr-code';
import type { ReactElement } from 'react';
import { money } from '../../../src/club/money.js';
import { CodeForm } from '../../components/counter/code-form.js';
import { counterHead, Screen, Verdict } from '../../components/counter/screen.js';

interface Line {
  path: string;
  time: string;
  cardNumber: number;
  cents: number;
  isUndone: boolean;
}

interface Props {
  partner: string;
  today: Line[];
  /** Why no card can be taken just now. */
  stopped?: { title: string; text: string };
}

export const head = counterHead('Take a card');

export default function HomePage({ partner, today, stopped }: Props): ReactElement {
  const takenCents = today.reduce((sum, { cents, isUndone }) => sum + (isUndone ? 0 : cents), 0);
  return (
    <Screen partner={partner} tone={stopped ? 'wait' : 'plain'}>
      {stopped ? (
        <Verdict icon={Pause} title={stopped.title}>
          <p>{stopped.text}</p>
        </Verdict>
      ) : (
        <div className="counter__ticket">
          <div className="ticket__body counter__prompt">
            <ScanQrCode aria-hidden />
            <h1>Take a card</h1>
            <p>Open this phone’s camera, and point it at the QR code.</p>
          </div>
          <div className="ticket__stub">
            <CodeForm label="Or type its code" />
          </div>
        </div>
      )}
      <section className="takings" aria-labelledby="today">
        <h2 id="today">
          Taken today <span>{money(takenCents)}</span>
        </h2>
        <ul className="plain-list">
          {today.map(({ path, time, cardNumber, cents, isUndone }) => (
            <li key={path}>
              <a href={path}>
                <span>
                  {time} <small>{`Card ${cardNumber}${isUndone ? ', undone' : ''}`}</small>
                </span>
                {isUndone ? <s>{money(cents)}</s> : <b>{money(cents)}</b>}
                <ChevronRight aria-hidden />
              </a>
            </li>
          ))}
          <li>
            <a href="/counter/statement">
              <span>Monthly statement</span>
              <ChevronRight aria-hidden />
            </a>
          </li>
        </ul>
      </section>
    </Screen>
  );
}
