import { plans } from '../../../src/club/plans.js';

export const planOptions: Record<string, string> = Object.fromEntries(
  plans.map(({ id, name }) => [id, name]),
);
