/** The words beside each consent box. A record of consent keeps the words that its owner saw. */
export const consentWording = {
  application: 'I agree to receive updates about partnership opportunities',
  waitlist: 'Email me club news and new partner restaurants. I can unsubscribe at any time.',
  unsubscribe: 'Unsubscribe from club news',
} as const;
