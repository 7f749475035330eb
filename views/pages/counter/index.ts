export * as 'counter/card' from './card.page.js';
export * as 'counter/home' from './home.page.js';
export * as 'counter/invitation' from './invitation.page.js';
export * as 'counter/refused' from './refused.page.js';
export * as 'counter/short' from './short.page.js';
export * as 'counter/statement' from './statement.page.js';
export * as 'counter/stranger' from './stranger.page.js';
export * as 'counter/taken' from './taken.page.js';
