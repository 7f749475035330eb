import type { ComponentType } from 'react';
import type { Head } from '../head.js';
import type { Shell } from '../shell.js';
import * as accountPages from './account/index.js';
import * as adminPages from './admin/index.js';
import * as applicationPages from './applications/index.js';
import * as authPages from './auth/index.js';
import * as cardPages from './cards/index.js';
import * as counterPages from './counter/index.js';
import * as giftPages from './gifts/index.js';
import * as membershipPages from './membership/index.js';
import * as sitePages from './site/index.js';
import * as waitlistPages from './waitlist/index.js';

/** Every page. A page's name is its file's path: `site/home` is `site/home.page.tsx`. */
const pages = {
  ...sitePages,
  ...applicationPages,
  ...authPages,
  ...accountPages,
  ...cardPages,
  ...counterPages,
  ...giftPages,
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
  head: Head | ((props: object, shell: Shell) => Head);
}

/** For the renderer. The compiler has already matched the props to the name, in `page()`. */
export const pageNamed = (name: PageName): PageModule => pages[name] as PageModule;
