/** What is off until the owner, or a first use, turns it on. The keys are stored. Each value ends the sentence "It shows while …". */
export const switchWords = {
  gifts: 'gifts are on sale',
  hasHadGift: 'the club has a gift in its records',
  places: 'the club invites by itself',
} as const;

export type Switch = keyof typeof switchWords;

export type Switches = Record<Switch, boolean>;

export const allOff: Switches = { gifts: false, hasHadGift: false, places: false };
