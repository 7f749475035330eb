import * as auth from './auth.page.js';
import * as signOut from './sign-out.page.js';

export const authPages = {
  'auth/auth': auth,
  'auth/sign-out': signOut,
};
