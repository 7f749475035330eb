import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import type { INestApplicationContext } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { importCountLabels, LIST_QUESTIONS } from '../../club/import-fields.js';
import { FIRST_MONTH, MEMBER_QUESTIONS } from '../../club/member-imports.js';
import { isMonth } from '../../club/shipment-dates.js';
import { isSettled } from '../../club/table-preview.js';
import { characterCount, cleanLine, fieldLimits } from '../../club/text.js';
import type { Environment } from '../../config/environment.js';
import { DataKeyError } from '../../database/data-key.js';
import { LongWork } from '../../jobs/long-work.service.js';
import { IMPORT_WORK } from '../../imports/import-work.service.js';
import { Imports, type ImportDraft } from '../../imports/imports.service.js';
import type { ListFile } from '../../imports/survey.js';
import { CurrentOffer } from '../../offer/current-offer.service.js';
import { answersInFlags } from '../../tables/answers.js';
import { defaultLimits, TableError, tooLarge } from '../../tables/table.js';
import { openContext } from '../app.js';
import { CommandError } from '../command-error.js';
import { oneOffSettings } from '../command-settings.js';
import { importMembers, type ImportOptions } from '../import-members.js';
import { countLines, doubtLines, FAULTS_SHOWN, faultLines, previewLines } from '../import-report.js';
import { recordCommand } from '../record-command.js';

const USAGE =
  'Usage: cart-and-table import FILE [--members [--first-month YYYY-MM]] [--dry-run] [--consent "where they agreed"] [--answer NAME=MEANING]...';

export async function run(env: Environment, args: string[]): Promise<void> {
  const { path, ofMembers, ...options } = optionsIn(args);
  const file = { name: cleanLine(basename(path)), bytes: await contentsOf(path) };
  const settings = await oneOffSettings(env);
  const app = await openContext(settings);
  const id = await (ofMembers ? importMembers : importPeople)(app, file, options).catch(asCommandError);
  if (id) console.log(`\nIts faulty rows and its undo are at ${settings.publicUrl}/admin/imports/${id}`);
}

/** Gives the import's id, or null for a dry run. */
async function importPeople(
  app: INestApplicationContext,
  file: ListFile,
  { dryRun, consent, answers }: ImportOptions,
): Promise<string | null> {
  const [database, imports] = [app.get(DataSource), app.get(Imports)];

  const check = async (transaction: EntityManager): Promise<ImportDraft> => {
    const draft = await imports.draft(transaction, file, answers);
    if (!isSettled(draft.preview.table)) throw new CommandError(doubtLines(draft.preview.table).join('\n'));
    const faults = await imports.faultsOf(draft.id, transaction).limit(FAULTS_SHOWN).getMany();
    console.log(
      [
        ...previewLines(draft.preview, consent, app.get(CurrentOffer).now.plans),
        ...faultLines(faults, draft.preview.counts.faulty),
      ].join('\n'),
    );
    if (dryRun) await imports.discard(transaction, draft.id);
    else {
      await imports.start(transaction, draft, consent);
      await recordCommand(app, transaction, {
        key: 'import.started',
        subjectId: draft.id,
        subject: file.name,
      });
    }
    return draft;
  };
  const { id, preview } = await database.transaction(check);
  if (dryRun) {
    console.log(
      ['\nA dry run: nothing was written.', ...countLines(preview.counts, importCountLabels)].join('\n'),
    );
    return null;
  }

  await app.get(LongWork).finish(IMPORT_WORK);
  const done = await imports.find(id);
  if (done?.state !== 'done')
    throw new CommandError('The import has not finished. The desk’s Import page shows how it stands.');
  console.log(['\nImported. No mail was sent.', ...countLines(done.counts, importCountLabels)].join('\n'));
  return id;
}

function asCommandError(error: unknown): never {
  throw error instanceof TableError || error instanceof DataKeyError
    ? new CommandError(error.message)
    : error;
}

function optionsIn(args: string[]): ImportOptions & { path: string; ofMembers: boolean } {
  const { values, positionals } = parsed(args);
  const [path, ...more] = positionals;
  const { members: ofMembers = false, 'first-month': firstMonth } = values;
  const answers = answersInFlags(values.answer ?? [], ofMembers ? MEMBER_QUESTIONS : LIST_QUESTIONS);
  if (!path || more.length > 0 || !answers) throw new CommandError(USAGE);
  if (firstMonth !== undefined) {
    if (!ofMembers || !isMonth(firstMonth))
      throw new CommandError('--first-month takes a month as YYYY-MM, and needs --members.');
    answers[FIRST_MONTH] = firstMonth;
  }
  const consent = cleanLine(values.consent ?? '');
  if (values.consent !== undefined && (!consent || characterCount(consent) > fieldLimits.consent))
    throw new CommandError(
      `--consent must say where they agreed, in up to ${fieldLimits.consent} characters.`,
    );
  return { path, ofMembers, dryRun: values['dry-run'] ?? false, consent, answers };
}

function parsed(args: string[]): {
  values: {
    consent?: string;
    'dry-run'?: boolean;
    answer?: string[];
    members?: boolean;
    'first-month'?: string;
  };
  positionals: string[];
} {
  try {
    const options = {
      'dry-run': { type: 'boolean' },
      members: { type: 'boolean' },
      'first-month': { type: 'string' },
      consent: { type: 'string' },
      answer: { type: 'string', multiple: true },
    } as const;
    return parseArgs({ args, options, allowPositionals: true });
  } catch {
    throw new CommandError(USAGE);
  }
}

async function contentsOf(path: string): Promise<Buffer> {
  const found = await stat(path).catch(() => undefined);
  if (!found?.isFile()) throw new CommandError(`There is no file at ${path}.`);
  if (found.size > defaultLimits.bytes) throw new CommandError(tooLarge(defaultLimits).message);
  return readFile(path).catch(() => {
    throw new CommandError(`${path} cannot be read. Check its permissions.`);
  });
}
