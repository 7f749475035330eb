import type { ReactElement } from 'react';
import { farewellNote } from '../../../src/club/retention.js';
import { SupportLink } from '../support-link.js';

export const NotInDownload = (): ReactElement => (
  <p>
    The download leaves out any notes that our staff have made: for a copy, write to <SupportLink />. It holds
    no password or gift card code either.
  </p>
);

export const AfterErasure = (): ReactElement => (
  <p>
    {farewellNote} The <a href="/privacy-policy">privacy policy</a> says what else stays.
  </p>
);
