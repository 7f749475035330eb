import { shipmentNotReady, shipmentOutcome } from './notices.email.js';
import { cardReplacement, monthlyPackageEmail, walletLink } from './package.email.js';
import { receipt } from './receipt.email.js';

export const shipmentEmails = {
  package: monthlyPackageEmail,
  'card-replacement': cardReplacement,
  'wallet-link': walletLink,
  'shipment-not-ready': shipmentNotReady,
  'shipment-outcome': shipmentOutcome,
  receipt,
};
