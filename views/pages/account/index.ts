import * as authenticator from './authenticator.page.js';
import * as authenticatorRemoval from './authenticator-removal.page.js';
import * as deletion from './deletion.page.js';
import * as download from './download.page.js';
import * as email from './email.page.js';
import * as emailConfirmation from './email-confirmation.page.js';
import * as erasure from './erasure.page.js';
import * as myData from './my-data.page.js';
import * as overview from './overview.page.js';
import * as password from './password.page.js';
import * as recoveryCodes from './recovery-codes.page.js';
import * as renewCodes from './renew-codes.page.js';

export const accountPages = {
  'account/authenticator': authenticator,
  'account/authenticator-removal': authenticatorRemoval,
  'account/deletion': deletion,
  'account/download': download,
  'account/email': email,
  'account/email-confirmation': emailConfirmation,
  'account/erasure': erasure,
  'account/my-data': myData,
  'account/overview': overview,
  'account/password': password,
  'account/recovery-codes': recoveryCodes,
  'account/renew-codes': renewCodes,
};
