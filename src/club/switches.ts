/** What is off until the owner turns it on. The keys are stored. Each value ends the sentence "It shows while …". */
export const switchWords = {
  gifts: 'gifts are on sale',
  places: 'the club invites by itself',
} as const;

export type Switch = keyof typeof switchWords;

export type Switches = Record<Switch, boolean>;

export const allOff: Switches = { gifts: false, places: false };
