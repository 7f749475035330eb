/** The brand's colors. The stylesheets hold the same values as tokens. */
export const inks = {
  paper: '#FBF5E9',
  ink: '#1E2723',
  fir: '#1F4D3A',
} as const;
