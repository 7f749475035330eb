import * as card from './card.page.js';
import * as gift from './gift.page.js';
import * as wallet from './wallet.page.js';

export const cardPages = {
  'cards/card': card,
  'cards/gift': gift,
  'cards/wallet': wallet,
};
