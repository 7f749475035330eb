import type { ComponentType, ReactElement, ReactNode, SVGProps } from 'react';
import type { Head } from '../../head.js';
import { useOffer, useShell } from '../../shell.js';

export const counterHead = (title: string): Head => ({ title: `${title} · Counter`, sheets: ['counter'] });

interface Props {
  partner?: string;
  /** The color of the whole screen, which can be read from across a kitchen. Only `done` means that a card has paid. */
  tone?: 'plain' | 'done' | 'wait' | 'no';
  children: ReactNode;
}

export function Screen({ partner, tone = 'plain', children }: Props): ReactElement {
  const { club } = useOffer();
  const { logo } = useShell();
  return (
    <div className={`counter counter--${tone}`}>
      <header className="counter__bar">
        <a href="/counter">
          <img src={logo.src} alt="" width={32} height={32} />
          <span>{partner ?? club.name}</span>
        </a>
      </header>
      <main className="counter__main">{children}</main>
    </div>
  );
}

interface VerdictProps {
  icon?: ComponentType<SVGProps<SVGSVGElement>>;
  title: string;
  /** Set very large, as part of the heading. */
  amount?: string;
  children?: ReactNode;
}

/** The one thing to read. */
export function Verdict({ icon: Icon, title, amount, children }: VerdictProps): ReactElement {
  return (
    <div className="verdict" aria-live="assertive">
      {Icon && (
        <span className="verdict__icon">
          <Icon aria-hidden strokeWidth={2.5} />
        </span>
      )}
      <h1>
        {title} {amount && <span className="verdict__amount">{amount}</span>}
      </h1>
      {children}
    </div>
  );
}

export const NextCard = (): ReactElement => (
  <a className="button counter__button" href="/counter">
    Next card
  </a>
);
