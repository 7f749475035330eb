import type { AccountRow } from '../../../views/pages/admin/accounts.page.js';
import type { AccountSummary } from '../../auth/accounts/account-summary.js';
import { portlandTime } from '../times.js';

export const accountRow = ({
  id,
  personId,
  email,
  role,
  hasPassword,
  hasSecondFactor,
  createdAt,
}: AccountSummary): AccountRow => ({
  id,
  personId,
  email,
  role,
  hasPassword,
  hasSecondFactor,
  createdAt: portlandTime(createdAt),
});
