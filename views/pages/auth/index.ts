export * as 'auth/auth' from './auth.page.js';
export * as 'auth/confirmation' from './confirmation.page.js';
export * as 'auth/first-operator' from './first-operator.page.js';
export * as 'auth/link-request' from './link-request.page.js';
export * as 'auth/reset-password' from './reset-password.page.js';
export * as 'auth/second-factor' from './second-factor.page.js';
export * as 'auth/sign-out' from './sign-out.page.js';
export * as 'auth/dead-link' from './dead-link.page.js';
