/** Who the club is. Pages, mails, the logo file and the link preview take these words from the offer. */
export type ClubWords = Record<'name' | 'tagline', string>;

/** Each holds until the owner changes it at the desk. */
export const originalClub: ClubWords = {
  name: 'Cart & Table',
  tagline: 'Monthly gift cards to Portland’s independent restaurants and food carts',
};

export const club = { timeZone: 'America/Los_Angeles' } as const;
