import type { ReactElement } from 'react';
import { LinkToShare } from '../link-to-share.js';

export interface Referral {
  link: string;
  friends: number;
}

function tally(friends: number): string {
  if (friends === 0) return 'No friends have confirmed through it yet.';
  return `${friends.toLocaleString('en-US')} ${friends === 1 ? 'friend has' : 'friends have'} confirmed through it.`;
}

export function BringAFriend({ link, friends }: Referral): ReactElement {
  return (
    <section className="bring-a-friend">
      <h2>Bring a friend</h2>
      <p>
        This link is yours, and says nothing about you. <strong>{tally(friends)}</strong>
      </p>
      <LinkToShare link={link} label="Your link to share" />
    </section>
  );
}
