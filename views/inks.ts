/** The colors of `client/styles/tokens.css`, for what cannot read a stylesheet: mails and built pictures. */
export const inks = {
  paper: '#FBF5E9',
  card: '#FFFDF8',
  ink: '#1E2723',
  muted: '#55615A',
  line: '#D9CDB4',
  fir: '#1F4D3A',
  rose: '#B5313F',
  river: '#2F6F80',
  berry: '#55284A',
  marigold: '#F2B33D',
} as const;

export const serif = 'Fraunces,Georgia,serif';
export const sans = '-apple-system,Segoe UI,Roboto,Helvetica,Arial,sans-serif';
