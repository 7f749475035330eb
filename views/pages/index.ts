import type { ComponentType } from 'react';
import type { Head } from '../head.js';
import { accountPages } from './account/index.js';
import { adminPages } from './admin/index.js';
import { applicationPages } from './applications/index.js';
import { authPages } from './auth/index.js';
import { cardPages } from './cards/index.js';
import { membershipPages } from './membership/index.js';
import { sitePages } from './site/index.js';
import { waitlistPages } from './waitlist/index.js';

/** Every page. A page's name is its file's path: `site/home` is `site/home.page.tsx`. */
const pages = {
  ...sitePages,
  ...applicationPages,
  ...authPages,
  ...accountPages,
  ...cardPages,
  ...waitlistPages,
  ...membershipPages,
  ...adminPages,
};

export type PageName = keyof typeof pages;

export type PageProps<Name extends PageName> =
  Parameters<(typeof pages)[Name]['default']> extends [infer Props extends object]
    ? Props
    : Record<string, never>;

interface PageModule {
  default: ComponentType<object>;
  head: Head | ((props: object) => Head);
}

/** For the renderer. The compiler has already matched the props to the name, in `page()`. */
export const pageNamed = (name: PageName): PageModule => pages[name] as PageModule;
