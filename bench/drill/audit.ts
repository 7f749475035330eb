import type { Taken } from '../support/smtp-sink.js';
import { addressOf, TAG, type Applicants } from './applicants.js';
import type { Fleet } from './fleet.js';
import { OPERATOR, type Stack } from './stack.js';
import { failuresIn, type Verdict, type Violations } from './verdict.js';

/** Compares what applicants were told with what Postgres and the SMTP server have. No outbox row counts as a delivery. */
export async function audit(stack: Stack, applicants: Applicants, taken: Taken[]): Promise<Verdict> {
  const { accepted, surprises, turnedAway } = applicants;
  const rows = await stack.sql<{ email: string; copies: number }>(
    'SELECT email, count(*)::int AS copies FROM subscribers WHERE email = ANY($1) GROUP BY email',
    [accepted.map(addressOf)],
  );
  const stored = new Map(rows.map(({ email, copies }) => [email, copies]));

  const failed = await stack.sql<{ recipient: string }>(
    `SELECT recipient FROM outbox WHERE state = 'failed'`,
  );
  const mails = new Map<string, Taken[]>();
  for (const mail of taken) {
    const key = `${TAG.exec(mail.subject)?.[0] ?? ''} to ${mail.recipient}`;
    mails.set(key, [...(mails.get(key) ?? []), mail]);
  }
  const promised = (tag: string): string[] => [addressOf(tag), OPERATOR].map((to) => `${tag} to ${to}`);
  const isDelivered = (tag: string): boolean => promised(tag).every((key) => mails.has(key));
  const mailsWhere = (holds: (copies: Taken[]) => boolean): string[] =>
    [...mails]
      .filter(([, copies]) => holds(copies))
      .map(([key, copies]) => `${key} (${copies.map(describe).join(', ')})`);

  const lost = accepted.filter((tag) => !stored.has(addressOf(tag)) || !isDelivered(tag));
  const violations: Violations = {
    'Accepted, but not stored exactly once': accepted.filter((tag) => stored.get(addressOf(tag)) !== 1),
    'Promised, but never delivered': accepted.flatMap(promised).filter((key) => !mails.has(key)),
    'Marked as failed': failed.map(({ recipient }) => recipient),
    'Without one Message-ID for all copies': mailsWhere((copies) =>
      copies.some(({ messageId }) => !messageId || messageId !== copies[0]?.messageId),
    ),
    'Sent again with no crash or lost connection to excuse it': mailsWhere(
      (copies) => !copies.slice(0, -1).every((copy) => mayBeUnrecorded(copy, stack.workers)),
    ),
    'Answered with neither success nor the save error': surprises,
  };
  return {
    figures: {
      accepted: accepted.length,
      stored: rows.reduce((sum, { copies }) => sum + copies, 0),
      delivered: accepted.filter(isDelivered).length,
      duplicated: taken.length - mails.size,
      lost: lost.length,
      reposted: turnedAway,
    },
    failures: failuresIn(violations),
  };
}

/** Whether the server's acceptance may not have been recorded: it was cut off, or the worker died or had hung up. */
function mayBeUnrecorded({ acknowledged, client, messageId }: Taken, workers: Fleet): boolean {
  const id = messageId.slice(1, messageId.indexOf('@'));
  const gotNoStatus = (line: string): boolean => line.includes(id) && !line.includes('"status"');
  return (
    !acknowledged || workers.killed.has(client) || (workers.deferrals.get(client) ?? []).some(gotNoStatus)
  );
}

const describe = ({ client, at }: Taken): string => `from ${client} at ${(at / 1000).toFixed(1)} s`;
