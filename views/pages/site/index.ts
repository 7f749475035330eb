import * as customerPortal from './customer-portal.page.js';
import * as faq from './faq.page.js';
import * as home from './home.page.js';
import * as logoEmail from './logo-email.page.js';
import * as notFound from './not-found.page.js';
import * as partners from './partners.page.js';
import * as privacyPolicy from './privacy-policy.page.js';
import * as problem from './problem.page.js';
import * as termsOfService from './terms-of-service.page.js';

export const sitePages = {
  'site/home': home,
  'site/faq': faq,
  'site/partners': partners,
  'site/privacy-policy': privacyPolicy,
  'site/terms-of-service': termsOfService,
  'site/logo-email': logoEmail,
  'site/customer-portal': customerPortal,
  'site/not-found': notFound,
  'site/problem': problem,
};
