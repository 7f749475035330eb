import type { AccountRow } from '../../../views/pages/admin/accounts/accounts.page.js';
import type { AccountSummary } from '../../auth/accounts/account-summary.js';
import { portlandTime } from '../../club/times.js';

export function accountRow(account: AccountSummary): AccountRow {
  const { id, personId, email, role, hasPassword, hasSecondFactor } = account;
  return {
    id,
    personId,
    email,
    role,
    hasPassword,
    hasSecondFactor,
    createdAt: portlandTime(account.createdAt),
  };
}
