import WifiOff from 'lucide-react/icons/wifi-off';
import type { ReactElement, ReactNode } from 'react';
import { money } from '../../../src/club/money.js';
import { useForm, type FormHandle } from '../forms/use-form.js';
import { Verdict } from './screen.js';

export interface RecentTaking {
  cents: number;
  time: string;
  path: string;
}

export interface TakeProps {
  partner?: string;
  cardId: string;
  /** Stays the same however often the button is pressed, so the card is charged once. */
  repeatKey: string;
}

export interface TakeHandle extends FormHandle {
  /** The button was pressed and no verdict came back. */
  isUnconfirmed: boolean;
}

export function useTakeForm(): TakeHandle {
  const form = useForm('/counter/redemptions');
  return { ...form, isUnconfirmed: form.failed !== undefined && !form.failed.errors.amount };
}

interface Props extends Pick<TakeProps, 'cardId' | 'repeatKey'> {
  form: TakeHandle;
  button: string;
  children: ReactNode;
}

export function TakeForm({ form, cardId, repeatKey, button, children }: Props): ReactElement {
  return (
    <form className="counter__form" method="post" action={form.action} noValidate onSubmit={form.submit}>
      <input type="hidden" name="card" value={cardId} />
      <input type="hidden" name="key" value={repeatKey} />
      {children}
      <button className="button counter__button" disabled={form.pending}>
        {form.pending ? 'Asking the club…' : form.isUnconfirmed ? 'Try again' : button}
      </button>
    </form>
  );
}

export const Unconfirmed = (): ReactElement => (
  <Verdict icon={WifiOff} title="Not confirmed">
    <p>We can’t tell whether that went through. Check your signal and try again: it counts only once.</p>
  </Verdict>
);

/** Keeps a card that is scanned again after a lost answer from being charged twice. */
export const JustTaken = ({ cents, time, path }: RecentTaking): ReactElement => (
  <a className="counter__recent" href={path}>{`Just taken: ${money(cents)} at ${time}`}</a>
);
