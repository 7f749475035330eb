import Smartphone from 'lucide-react/icons/smartphone';
import type { ReactElement } from 'react';
import { counterHead, Screen, Verdict } from '../../components/counter/screen.js';
import { useOffer } from '../../shell.js';

interface Props {
  token: string;
  partner: string;
  /** This browser is a counter already, and can be only one. */
  formerPartner?: string;
}

export const head = counterHead('Set up a counter');

export default function InvitationPage({ token, partner, formerPartner }: Props): ReactElement {
  const { club } = useOffer();
  return (
    <Screen>
      <Verdict icon={Smartphone} title="Take cards on this phone">
        <p>{`It will check and take ${club.name} cards for ${partner}, with no password and no app.`}</p>
        {formerPartner && formerPartner !== partner && (
          <p className="verdict__next">{`It stops being a counter for ${formerPartner}`}</p>
        )}
      </Verdict>
      <p className="counter__note">
        <strong>Are you inside your mail app?</strong> First open this page in the phone’s own browser, such
        as Safari or Chrome. That is where its camera opens QR codes.
      </p>
      <form className="counter__form" method="post" action="/counter/invitation">
        <input type="hidden" name="token" value={token} />
        <button className="button counter__button">Make this a counter</button>
      </form>
    </Screen>
  );
}
