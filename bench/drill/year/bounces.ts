import { isPackage, monthNamedIn } from './audit/kinds-of-mail.js';
import { together, type Club } from './club.js';
import type { Diner } from './diner.js';
import { changeAddress } from './happenings.js';

interface PackageAtDesk {
  id: string;
  /** As "March 2031". */
  month: string;
  mailProblem: string | null;
}

/** The provider takes a mail for a mailbox that is gone, and then reports it in SendGrid's words. */
export async function reportBounces({ diners, mailboxes, mailProvider, diary }: Club): Promise<void> {
  for (const diner of diners) {
    const { name, email, mailboxGoneSince } = diner;
    if (!mailboxGoneSince) continue;
    const mails = mailboxes
      .of(name)
      .filter((mail) => mail.date > mailboxGoneSince && !diary.bounced.has(mail));
    if (mails.length === 0) continue;
    const report = { event: 'bounce', type: 'bounce', email, reason: '550 5.1.1 No such user' };
    await mailProvider.post(
      '/webhooks/mail/sendgrid',
      mails.map(({ messageId }) => ({ ...report, 'smtp-id': messageId })),
    );
    for (const mail of mails) diary.bounced.add(mail);
    diary.close(diner, 'bounced');
    diary.note('bounces');
  }
}

/** The operator learns these people's new addresses, and resends the packages that the desk lists as undelivered. */
export async function mendBounces(club: Club, diners: Diner[]): Promise<void> {
  await together(diners, async (diner) => {
    const unlisted = bouncesLostInRestore(club, diner);
    await changeAddress(club, diner);
    const { packages } = await club.desk.props<{ packages: PackageAtDesk[] }>(diner.deskPath);
    for (const { id, month, mailProblem } of packages) {
      if (!mailProblem && !unlisted.some((name) => month.startsWith(name))) continue;
      await club.desk.post(`/admin/packages/${id}/resend`);
      club.diary.resends.push(diner.name);
      club.diary.note('packages resent');
    }
  });
}

/** The names of their months. Only the member can say that such a package never came. */
function bouncesLostInRestore({ mailboxes, diary: { restore, bounced } }: Club, diner: Diner): string[] {
  return mailboxes
    .of(diner.name)
    .filter((mail) => isPackage(mail) && bounced.has(mail) && mail.recipient === diner.email)
    .filter(({ date }) => restore && date > restore.backedUp && date < restore.restored)
    .map(monthNamedIn);
}
