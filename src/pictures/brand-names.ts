/** The files that browsers, mails and other sites ask for by a fixed name, with their types. */
export const brandFileTypes = {
  'favicon.svg': 'image/svg+xml',
  'favicon.ico': 'image/x-icon',
  'apple-touch-icon.png': 'image/png',
  'logo.png': 'image/png',
  'link-preview.png': 'image/png',
};

export type BrandFile = keyof typeof brandFileTypes;

/** The picture that the link preview shows. */
export const BRAND_SCENE = 'cart-and-table';
