import type { AccountRow } from '../../../views/pages/admin/members.page.js';
import type { AccountSummary } from '../../auth/accounts/account-summary.js';
import { failure } from '../../club/toasts.js';
import { refusal } from '../../web/answers.js';
import { portlandTime } from '../times.js';

export const accountRow = ({
  id,
  email,
  role,
  hasPassword,
  hasSecondFactor,
  createdAt,
}: AccountSummary): AccountRow => ({
  id,
  email,
  role,
  hasPassword,
  hasSecondFactor,
  createdAt: portlandTime(createdAt),
});

export const lastOperator = refusal(
  409,
  failure('The last operator stays', 'Invite another operator, and let them choose a password first.'),
);
