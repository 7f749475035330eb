/** Who the club is. Pages, mails, the logo file and the link preview all take these words from here. */
export const club = {
  name: 'Cart & Table',
  tagline: 'Monthly gift cards to Portland’s independent restaurants and food carts',
  timeZone: 'America/Los_Angeles',
} as const;
