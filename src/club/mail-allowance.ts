/** How many of each kind of mail a stranger can have sent to one address. */
export const mailAllowance = { hour: 3, day: 5 } as const;
