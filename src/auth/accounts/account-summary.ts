import type { Account } from '../account.entity.js';

/** All of an account that may be shown to its owner or to an operator. */
export interface AccountSummary extends Pick<
  Account,
  'id' | 'personId' | 'email' | 'role' | 'pendingEmail' | 'createdAt'
> {
  /** False while an operator's invitation is unanswered. */
  hasPassword: boolean;
  hasSecondFactor: boolean;
  recoveryCodesLeft: number;
}

export const summaryOf = (account: Account): AccountSummary => ({
  id: account.id,
  personId: account.personId,
  email: account.email,
  role: account.role,
  pendingEmail: account.pendingEmail,
  createdAt: account.createdAt,
  hasPassword: account.passwordHash !== null,
  hasSecondFactor: account.totpSecret !== null,
  recoveryCodesLeft: account.recoveryDigests.length,
});
