import X from 'lucide-react/icons/x';
import type { ReactElement } from 'react';
import { BANNER_STORAGE } from '../../before-paint.js';
import { useShell } from '../../shell.js';
import { SectionLink } from '../section-link.js';
import { Countdown } from './countdown.js';

/** It is always in the HTML, which is the same for everyone. A class on the root element hides it. */
export function LaunchBanner(): ReactElement {
  const { countdownTo, countdownDay } = useShell();
  return (
    <section className="banner on-dark" aria-label="Next shipment">
      <div className="wrap">
        <div className="banner__text">
          <p>{`Next cards ship ${countdownDay}`}</p>
          <Countdown target={Date.parse(countdownTo)} />
        </div>
        <SectionLink to="waitlist" className="button">
          Subscribe
        </SectionLink>
        <button
          type="button"
          className="icon-button needs-script"
          aria-label="Close banner"
          onClick={dismiss}
        >
          <X size={18} />
        </button>
      </div>
    </section>
  );
}

function dismiss(): void {
  document.documentElement.classList.add(BANNER_STORAGE.className);
  document.querySelector<HTMLElement>('.header .brand')?.focus({ preventScroll: true });
  try {
    localStorage.setItem(BANNER_STORAGE.key, BANNER_STORAGE.value);
  } catch {
    // Where storage is refused, the banner stays closed for this page only.
  }
}
