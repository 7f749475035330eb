import { portlandDay } from '../../../src/club/calendar.js';
import { together, type Club } from './club.js';
import type { Diner } from './diner.js';
import { changeAddress } from './happenings.js';

/** The provider takes a mail for a mailbox that is gone, and then reports it in SendGrid's words. */
export async function reportBounces({ diners, mailboxes, mailProvider, diary, clock }: Club): Promise<void> {
  for (const { name, email, mailboxGoneSince } of diners) {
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
    diary.close(email, clock.now());
    diary.note('bounces');
  }
}

/** The operator learns these people's new addresses, and resends the packages that the desk lists as undelivered. */
export async function mendBounces(club: Club, diners: Diner[]): Promise<void> {
  await together(diners, async (diner) => {
    await changeAddress(club, diner);
    const shipment = club.diary.shipments.at(-1);
    if (!shipment?.isClosed) shipment?.mended.set(diner.name, portlandDay(club.clock.now()).date);
    const { packages } = await club.desk.props<{ packages: { id: string; mailProblem: string | null }[] }>(
      diner.deskPath,
    );
    for (const { id } of packages.filter(({ mailProblem }) => mailProblem)) {
      await club.desk.post(`/admin/packages/${id}/resend`);
      club.diary.resends.push(diner.name);
      club.diary.note('packages resent');
    }
  });
}
