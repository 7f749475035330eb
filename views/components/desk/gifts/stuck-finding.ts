import { counted } from '../../../../src/club/counted.js';
import type { Finding } from '../findings.js';

export const stuckFinding = (count: number): Finding => ({
  tone: 'watch',
  text: `${counted(count, 'gift has', 'gifts have')} no working address, or a refund that failed.`,
  link: { label: 'See which', href: '/admin/gifts?list=stuck' },
});
