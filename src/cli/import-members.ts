import type { INestApplicationContext } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { counted } from '../club/counted.js';
import {
  countsInWords,
  doubtsInWords,
  memberCountLabels,
  TO_CHECK,
  type RehearsedMonth,
  type StagedMember,
} from '../club/member-imports.js';
import { monthAndYear } from '../club/shipment-dates.js';
import { isSettled, type TableAnswers } from '../club/table-preview.js';
import { Imports } from '../imports/imports.service.js';
import { MemberImports } from '../imports/members/member-imports.service.js';
import { MemberPreviews } from '../imports/members/member-previews.service.js';
import type { ListFile } from '../imports/survey.js';
import { CommandError } from './command-error.js';
import { choiceLine, countLines, doubtLines, FAULTS_SHOWN, faultLines } from './import-report.js';
import { recordCommand } from './record-command.js';

const MEMBERS_SHOWN = 50;

export interface ImportOptions {
  dryRun: boolean;
  consent: string;
  answers: TableAnswers;
}

/** Prints the preview and the rehearsal, and then makes the move. Gives its id, or null for a dry run. */
export function importMembers(
  app: INestApplicationContext,
  file: ListFile,
  { dryRun, consent, answers }: ImportOptions,
): Promise<string | null> {
  const [imports, members] = [app.get(Imports), app.get(MemberImports)];
  return app.get(DataSource).transaction(async (transaction) => {
    const id = await members.draft(transaction, 'sheet', file, answers);
    const draft = await members.lockDraft(transaction, id);
    if (!draft) throw new Error('A draft is missing from its own transaction');
    const { table, awaitingConsent, opening, doubts } = draft.memberPreview;
    if (!isSettled(table)) throw new CommandError(doubtLines(table).join('\n'));

    const { counts, rehearsal } = draft.members;
    const first = async (show: string): Promise<StagedMember[]> => {
      const rows = await app
        .get(MemberPreviews)
        .staged(id, { show }, transaction)
        .limit(MEMBERS_SHOWN)
        .getMany();
      return rows.map(({ listed }) => listed as StagedMember);
    };
    const [changed, toCheck] = [await first('changed'), await first(TO_CHECK)];
    const lines = [
      'How the list is read',
      ...table.choices.map(choiceLine),
      'A rehearsal',
      ...rehearsal.map(rehearsalLine),
      ...doubtsInWords(doubts),
      ...toCheck.map((member) => member.counted && `  ${member.email}: ${countsInWords(member.counted)}`),
      ...changed.map(changeLine),
      counts.changed > changed.length && `Changes not shown: ${counts.changed - changed.length}.`,
      opening.unknown > 0 && `Members with no plan, whose months have no known worth: ${opening.unknown}.`,
      awaitingConsent > 0 &&
        !consent &&
        `Members who get no news, since --consent is not given: ${awaitingConsent}.`,
      ...faultLines(await imports.faultsOf(id, transaction).limit(FAULTS_SHOWN).getMany(), counts.faulty),
    ];
    if (dryRun) await imports.discard(transaction, id);
    else if (!(await members.start(transaction, draft, consent)))
      throw new CommandError('Nothing was imported, since the club changed meanwhile. Run it again.');
    else
      await recordCommand(app, transaction, {
        key: 'import.members-moved',
        subjectId: id,
        subject: draft.name,
      });
    lines.push(dryRun ? '\nA dry run: nothing was written.' : '\nImported. No mail was sent.');
    console.log([...lines.filter(Boolean), ...countLines(counts, memberCountLabels)].join('\n'));
    return dryRun ? null : id;
  });
}

const rehearsalLine = (one: RehearsedMonth): string =>
  `  ${monthAndYear(one.month)}: ${counted(one.package, 'package')}, ${counted(one.cards, 'card')}, ${one.renews} renewing, ${one['runs-out']} running out`;

function changeLine({ email, changes = {} }: StagedMember): string {
  const each = Object.entries(changes).map(
    ([field, values]) => `${field} ${values.map((value) => JSON.stringify(value)).join(' → ')}`,
  );
  return `Changes for ${email}: ${each.join(', ')}`;
}
