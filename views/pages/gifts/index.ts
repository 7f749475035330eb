export * as 'gifts/acceptance' from './acceptance.page.js';
export * as 'gifts/address' from './address.page.js';
export * as 'gifts/certificate' from './certificate.page.js';
export * as 'gifts/order' from './order.page.js';
export * as 'gifts/purchase' from './purchase.page.js';
export * as 'gifts/unpaid' from './unpaid.page.js';
