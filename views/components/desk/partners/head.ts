import type { Head } from '../../../head.js';
import { deskHead } from '../desk-page.js';

export const partnersHead = (title: string): Head => ({
  ...deskHead(title),
  sheets: ['desk', 'desk-partners'],
});
