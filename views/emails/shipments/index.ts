import { cardReplacement, monthlyPackageEmail, walletLink } from './package.email.js';

export const shipmentEmails = {
  package: monthlyPackageEmail,
  'card-replacement': cardReplacement,
  'wallet-link': walletLink,
};
