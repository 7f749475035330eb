import type { ReactElement } from 'react';
import { lengthRule, shortestPassword } from '../../../src/club/passwords.js';
import { useShell } from '../../shell.js';
import { Field } from '../forms/field.js';

interface NewProps {
  name?: string;
  label?: string;
  /** Whose password it will be. */
  role?: string;
}

export function NewPassword({
  name = 'password',
  label = 'Password',
  role = 'member',
}: NewProps): ReactElement {
  const hint = lengthRule(shortestPassword(role, useShell().passwordMinLength));
  return <Field name={name} label={label} type="password" autoComplete="new-password" hint={hint} />;
}

export const CurrentPassword = ({ label = 'Current password' }: { label?: string }): ReactElement => (
  <Field name="password" label={label} type="password" autoComplete="current-password" />
);

/** Tells a password manager whose password the form is about. */
export const Username = ({ email }: { email: string }): ReactElement => (
  <input type="text" name="username" autoComplete="username" value={email} readOnly hidden />
);
