export * as 'cards/card' from './card.page.js';
export * as 'cards/gift' from './gift.page.js';
export * as 'cards/note' from './note.page.js';
export * as 'cards/wallet' from './wallet.page.js';
