import { counterInvitation, counterShipment } from './counter.email.js';

export const counterEmails = {
  'counter-invitation': counterInvitation,
  'counter-shipment': counterShipment,
};
