import type { Request } from 'express';
import type { AuthTab } from '../../../views/components/auth/auth-tabs.js';
import { page, redirect, sharedPage, type Answer } from '../../web/answers.js';
import type { FormOptions } from '../../web/forms/form.decorator.js';

/** /auth with one of its tabs open. A member has no use for either. */
export const authPage = ({ viewer }: Request, tab: AuthTab): Answer =>
  viewer ? redirect('/') : sharedPage('auth/auth', { tab });

export const authForm = (tab: AuthTab): FormOptions => ({
  page: () => page('auth/auth', { tab }),
  invalidTitle: 'Error',
});
