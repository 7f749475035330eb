import * as account from './account.page.js';
import * as accounts from './accounts.page.js';
import * as activity from './activity.page.js';
import * as addPerson from './add-person.page.js';
import * as address from './address.page.js';
import * as application from './application.page.js';
import * as applications from './applications.page.js';
import * as decision from './decision.page.js';
import * as flyer from './flyer.page.js';
import * as importNew from './import-new.page.js';
import * as importPreview from './import-preview.page.js';
import * as importReading from './import-reading.page.js';
import * as importRetry from './import-retry.page.js';
import * as importResult from './import.page.js';
import * as imports from './imports.page.js';
import * as letter from './letter.page.js';
import * as letterDraft from './letter-draft.page.js';
import * as letterSchedule from './letter-schedule.page.js';
import * as letters from './letters.page.js';
import * as mail from './mail.page.js';
import * as membershipForm from './membership-form.page.js';
import * as memberships from './memberships.page.js';
import * as notes from './notes.page.js';
import * as operators from './operators.page.js';
import * as overview from './overview.page.js';
import * as payments from './payments.page.js';
import * as people from './people.page.js';
import * as person from './person.page.js';
import * as receipt from './receipt.page.js';
import * as replacementQuestion from './replacement-question.page.js';
import * as replacement from './replacement.page.js';
import * as restore from './restore.page.js';
import * as shipment from './shipment.page.js';
import * as shipments from './shipments.page.js';
import * as sources from './sources.page.js';
import * as templates from './templates.page.js';
import * as testMail from './test-mail.page.js';
import * as waitlist from './waitlist.page.js';

export const adminPages = {
  'admin/overview': overview,
  'admin/people': people,
  'admin/person': person,
  'admin/address': address,
  'admin/membership-form': membershipForm,
  'admin/memberships': memberships,
  'admin/payments': payments,
  'admin/notes': notes,
  'admin/applications': applications,
  'admin/application': application,
  'admin/decision': decision,
  'admin/shipments': shipments,
  'admin/shipment': shipment,
  'admin/replacement': replacement,
  'admin/replacement-question': replacementQuestion,
  'admin/waitlist': waitlist,
  'admin/add-person': addPerson,
  'admin/imports': imports,
  'admin/import': importResult,
  'admin/import-new': importNew,
  'admin/import-preview': importPreview,
  'admin/import-reading': importReading,
  'admin/import-retry': importRetry,
  'admin/sources': sources,
  'admin/flyer': flyer,
  'admin/letters': letters,
  'admin/letter': letter,
  'admin/letter-draft': letterDraft,
  'admin/letter-schedule': letterSchedule,
  'admin/accounts': accounts,
  'admin/account': account,
  'admin/operators': operators,
  'admin/mail': mail,
  'admin/templates': templates,
  'admin/test-mail': testMail,
  'admin/activity': activity,
  'admin/restore': restore,
  'admin/receipt': receipt,
};
