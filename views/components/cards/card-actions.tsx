import Check from 'lucide-react/icons/check';
import Gift from 'lucide-react/icons/gift';
import Undo2 from 'lucide-react/icons/undo-2';
import type { ReactElement, ReactNode } from 'react';
import { success } from '../../../src/club/toasts.js';
import { Confirmation } from '../confirmation.js';
import { useForm } from '../forms/use-form.js';
import { LinkToShare } from '../link-to-share.js';
import { PrintButton } from '../print-button.js';
import { NoteForm } from './note-form.js';

interface Props {
  /** The card's own signed link, which every form here posts back. */
  token: string;
  /** The club knows its balance, so it takes no notes. */
  hasBalance: boolean;
  isEmpty: boolean;
  /** It has expired, or its partner has closed. */
  worthless: boolean;
  /** The link for a friend, once the card has been given. */
  giftUrl: string | null;
}

export function CardActions({ token, hasBalance, isEmpty, worthless, giftUrl }: Props): ReactElement {
  const isOwnToSpend = !isEmpty && !worthless && !giftUrl;
  return (
    <div className="stack screen-only">
      {!hasBalance && isOwnToSpend && (
        <section className="card-page__fact">
          <h2>Spent only part of it?</h2>
          <NoteForm token={token} />
        </section>
      )}
      <div className="card-page__actions">
        {!hasBalance &&
          (isEmpty ? (
            <CardButton action="/cards/card/unused" token={token}>
              <Undo2 size={20} /> Mark as not used
            </CardButton>
          ) : (
            <CardButton action="/cards/card/used" token={token} main={isOwnToSpend}>
              <Check size={20} /> Mark as used
            </CardButton>
          ))}
        {isOwnToSpend && (
          <CardButton action="/cards/card/gift" token={token}>
            <Gift size={20} /> Give to a friend
          </CardButton>
        )}
        <PrintButton />
      </div>
      {giftUrl && (worthless ? <TakeBack token={token} /> : <GiftLink token={token} url={giftUrl} />)}
    </div>
  );
}

function GiftLink({ token, url }: { token: string; url: string }): ReactElement {
  const toast = success('Link copied!', 'Paste it into a message.');
  return (
    <section id="gift" className="card stack">
      <h2>Send this link to your friend</h2>
      <p>It opens this one card. It shows neither your name nor your other cards.</p>
      <LinkToShare link={url} label="Link for your friend" below={{ button: 'Copy the link', toast }} />
      <TakeBack token={token} />
    </section>
  );
}

const TakeBack = ({ token }: { token: string }): ReactElement => (
  <Confirmation
    label="Keep the card after all"
    question="The link will stop working. Anyone who has already seen the code can still spend it."
  >
    <CardButton action="/cards/card/gift-withdrawal" token={token} main>
      Yes, turn the link off
    </CardButton>
  </Confirmation>
);

interface ButtonProps {
  action: string;
  token: string;
  main?: boolean;
  children: ReactNode;
}

function CardButton({ action, token, main, children }: ButtonProps): ReactElement {
  const { submit, pending } = useForm(action);
  return (
    <form method="post" action={action} onSubmit={submit}>
      <input type="hidden" name="token" value={token} />
      <button className={main ? 'button' : 'button button--quiet'} disabled={pending}>
        {children}
      </button>
    </form>
  );
}
