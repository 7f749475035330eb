import * as home from './home.page.js';
import * as notFound from './not-found.page.js';
import * as problem from './problem.page.js';

export const sitePages = {
  'site/home': home,
  'site/not-found': notFound,
  'site/problem': problem,
};
