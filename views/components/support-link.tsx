import type { ReactElement } from 'react';
import { useShell } from '../shell.js';

/** The club's support address, as a link that starts a mail. */
export function SupportLink(): ReactElement {
  const { supportEmail } = useShell();
  return <a href={`mailto:${supportEmail}`}>{supportEmail}</a>;
}
