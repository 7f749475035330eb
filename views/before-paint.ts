export const BANNER_STORAGE = {
  key: 'launchBannerState',
  value: 'dismissed',
  className: 'banner-dismissed',
} as const;

/**
 * An inline script, which the Content-Security-Policy allows by its hash. It adds the class `js`, and hides a
 * dismissed banner before it is painted. Storage throws in some private windows.
 */
export const BEFORE_PAINT =
  `{const c=document.documentElement.classList;c.add('js');` +
  `try{if(localStorage.getItem('${BANNER_STORAGE.key}'))c.add('${BANNER_STORAGE.className}')}catch{}}`;
