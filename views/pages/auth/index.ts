import * as auth from './auth.page.js';
import * as confirmation from './confirmation.page.js';
import * as deadLink from './dead-link.page.js';
import * as firstOperator from './first-operator.page.js';
import * as linkRequest from './link-request.page.js';
import * as resetPassword from './reset-password.page.js';
import * as secondFactor from './second-factor.page.js';
import * as signOut from './sign-out.page.js';

export const authPages = {
  'auth/auth': auth,
  'auth/confirmation': confirmation,
  'auth/first-operator': firstOperator,
  'auth/link-request': linkRequest,
  'auth/reset-password': resetPassword,
  'auth/second-factor': secondFactor,
  'auth/sign-out': signOut,
  'auth/dead-link': deadLink,
};
