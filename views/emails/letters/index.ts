import {
  generalLetter,
  invitationLetter,
  letterTest,
  newsLetter,
  partnerUpdatesLetter,
  termsLetter,
} from './letter.email.js';

export const letterEmails = {
  'letter-news': newsLetter,
  'letter-invitation': invitationLetter,
  'letter-partner-updates': partnerUpdatesLetter,
  'letter-general': generalLetter,
  'letter-terms': termsLetter,
  'letter-test': letterTest,
};
