import Store from 'lucide-react/icons/store';
import type { ReactElement } from 'react';
import { counterHead, Screen, Verdict } from '../../components/counter/screen.js';
import { useShell } from '../../shell.js';

export const head = counterHead('This phone is not a counter');

export default function StrangerPage(): ReactElement {
  const { supportEmail } = useShell();
  return (
    <Screen>
      <Verdict icon={Store} title="This phone is not a counter">
        <p>To spend a card, show it to the cashier, who scans it with their own phone.</p>
      </Verdict>
      <p className="counter__note">
        <strong>Are you the cashier?</strong> Use the browser that you set up from our invitation, or ask for
        a new one at <a href={`mailto:${supportEmail}`}>{supportEmail}</a>.
      </p>
      <a className="button counter__button" href="/cards">
        Find my cards
      </a>
    </Screen>
  );
}
