import { logo } from './logo.email.js';

export const siteEmails = { logo };
