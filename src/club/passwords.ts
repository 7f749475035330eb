const OPERATOR_MIN_LENGTH = 12;

/** `memberMinimum` is PASSWORD_MIN_LENGTH. */
export const shortestPassword = (role: string, memberMinimum: number): number =>
  role === 'operator' ? Math.max(OPERATOR_MIN_LENGTH, memberMinimum) : memberMinimum;

export const lengthRule = (shortest: number): string => `Password must be at least ${shortest} characters`;
