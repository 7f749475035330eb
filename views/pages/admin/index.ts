import * as activity from './activity.page.js';
import * as application from './application.page.js';
import * as applicationNotes from './application-notes.page.js';
import * as applications from './applications.page.js';
import * as decision from './decision.page.js';
import * as letter from './letter.page.js';
import * as letterDraft from './letter-draft.page.js';
import * as letters from './letters.page.js';
import * as mail from './mail.page.js';
import * as member from './member.page.js';
import * as members from './members.page.js';
import * as operators from './operators.page.js';
import * as overview from './overview.page.js';
import * as templates from './templates.page.js';
import * as testMail from './test-mail.page.js';
import * as waitlist from './waitlist.page.js';

export const adminPages = {
  'admin/overview': overview,
  'admin/applications': applications,
  'admin/application': application,
  'admin/application-notes': applicationNotes,
  'admin/decision': decision,
  'admin/waitlist': waitlist,
  'admin/letters': letters,
  'admin/letter': letter,
  'admin/letter-draft': letterDraft,
  'admin/members': members,
  'admin/member': member,
  'admin/operators': operators,
  'admin/mail': mail,
  'admin/templates': templates,
  'admin/test-mail': testMail,
  'admin/activity': activity,
};
