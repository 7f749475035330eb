import * as account from './accounts/account.page.js';
import * as accounts from './accounts/accounts.page.js';
import * as operators from './accounts/operators.page.js';
import * as activity from './activity/activity.page.js';
import * as application from './applications/application.page.js';
import * as applications from './applications/applications.page.js';
import * as decision from './applications/decision.page.js';
import * as addPerson from './imports/add-person.page.js';
import * as importResult from './imports/import.page.js';
import * as importNew from './imports/import-new.page.js';
import * as importPreview from './imports/import-preview.page.js';
import * as importReading from './imports/import-reading.page.js';
import * as importRetry from './imports/import-retry.page.js';
import * as imports from './imports/imports.page.js';
import * as letter from './letters/letter.page.js';
import * as letterDraft from './letters/letter-draft.page.js';
import * as letterSchedule from './letters/letter-schedule.page.js';
import * as letters from './letters/letters.page.js';
import * as mail from './mail/mail.page.js';
import * as templates from './mail/templates.page.js';
import * as testMail from './mail/test-mail.page.js';
import * as membershipForm from './memberships/membership-form.page.js';
import * as memberships from './memberships/memberships.page.js';
import * as payments from './memberships/payments.page.js';
import * as notes from './notes.page.js';
import * as overview from './overview/overview.page.js';
import * as partnerAddCodes from './partners/add-codes.page.js';
import * as partnerBatch from './partners/batch.page.js';
import * as partnerCode from './partners/code.page.js';
import * as partnerForm from './partners/form.page.js';
import * as partnerList from './partners/list.page.js';
import * as partner from './partners/partner.page.js';
import * as partnerPhoto from './partners/photo.page.js';
import * as partnerPreview from './partners/preview.page.js';
import * as partnerSheet from './partners/sheet.page.js';
import * as partnerStatement from './partners/statement.page.js';
import * as address from './people/address.page.js';
import * as people from './people/people.page.js';
import * as person from './people/person.page.js';
import * as receipt from './restore/receipt.page.js';
import * as restore from './restore/restore.page.js';
import * as replacement from './shipments/replacement.page.js';
import * as replacementQuestion from './shipments/replacement-question.page.js';
import * as shipment from './shipments/shipment.page.js';
import * as shipments from './shipments/shipments.page.js';
import * as flyer from './sources/flyer.page.js';
import * as sources from './sources/sources.page.js';
import * as waitlist from './waitlist/waitlist.page.js';

/** The folders are those of `src/admin`. */
export const adminPages = {
  'admin/accounts/account': account,
  'admin/accounts/accounts': accounts,
  'admin/accounts/operators': operators,
  'admin/activity/activity': activity,
  'admin/applications/application': application,
  'admin/applications/applications': applications,
  'admin/applications/decision': decision,
  'admin/imports/add-person': addPerson,
  'admin/imports/import': importResult,
  'admin/imports/import-new': importNew,
  'admin/imports/import-preview': importPreview,
  'admin/imports/import-reading': importReading,
  'admin/imports/import-retry': importRetry,
  'admin/imports/imports': imports,
  'admin/letters/letter': letter,
  'admin/letters/letter-draft': letterDraft,
  'admin/letters/letter-schedule': letterSchedule,
  'admin/letters/letters': letters,
  'admin/mail/mail': mail,
  'admin/mail/templates': templates,
  'admin/mail/test-mail': testMail,
  'admin/memberships/membership-form': membershipForm,
  'admin/memberships/memberships': memberships,
  'admin/memberships/payments': payments,
  'admin/notes': notes,
  'admin/overview/overview': overview,
  'admin/partners/add-codes': partnerAddCodes,
  'admin/partners/batch': partnerBatch,
  'admin/partners/code': partnerCode,
  'admin/partners/form': partnerForm,
  'admin/partners/list': partnerList,
  'admin/partners/partner': partner,
  'admin/partners/photo': partnerPhoto,
  'admin/partners/preview': partnerPreview,
  'admin/partners/sheet': partnerSheet,
  'admin/partners/statement': partnerStatement,
  'admin/people/address': address,
  'admin/people/people': people,
  'admin/people/person': person,
  'admin/restore/receipt': receipt,
  'admin/restore/restore': restore,
  'admin/shipments/replacement': replacement,
  'admin/shipments/replacement-question': replacementQuestion,
  'admin/shipments/shipment': shipment,
  'admin/shipments/shipments': shipments,
  'admin/sources/flyer': flyer,
  'admin/sources/sources': sources,
  'admin/waitlist/waitlist': waitlist,
};
