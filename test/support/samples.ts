let count = 0;

/** An address that no other test in the file uses. */
export const newEmail = (name = 'person') => `${name}${++count}@example.com`;

export const anApplication = (changes: Record<string, unknown> = {}) => ({
  restaurantName: 'Test Kitchen',
  contactName: 'Test Owner',
  email: newEmail('owner'),
  phone: '(503) 555-0142',
  website: 'https://kitchen.example',
  address: '1200 SE Example St, Portland, OR 97214',
  about: 'Dumplings, made by hand.',
  ...changes,
});
