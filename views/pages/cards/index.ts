import * as card from './card.page.js';
import * as deadGift from './dead-gift.page.js';
import * as gift from './gift.page.js';
import * as linkRequest from './link-request.page.js';
import * as wallet from './wallet.page.js';

export const cardPages = {
  'cards/card': card,
  'cards/gift': gift,
  'cards/dead-gift': deadGift,
  'cards/wallet': wallet,
  'cards/link-request': linkRequest,
};
