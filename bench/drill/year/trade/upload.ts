import type { PageProps } from '../../../../views/pages/index.js';
import { CommandError } from '../../../../src/cli/command-error.js';
import { answersOf, openQuestions, SHOWN_FIELD, tableShownBy } from '../../../../src/club/table-preview.js';
import type { Client } from '../client.js';
import type { Delivery, ListForm } from './lists.js';

type Preview = PageProps<'admin/partners/preview'>;
type Fields = Record<string, string | File>;

export interface OpenPreview {
  /** How many cards it calls new. */
  fresh: number;
  addToStock: () => Promise<void>;
}

function formOf(fields: Fields): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  return form;
}

/** The operator gives a list to the desk with its terms, and answers what the preview asks. */
export async function previewList(
  desk: Client,
  partnerPath: string,
  { name: kind, write, answers = {} }: ListForm,
  delivery: Delivery,
  terms: Fields,
): Promise<OpenPreview> {
  const list = write(delivery);
  const source = { [list instanceof File ? 'file' : 'codes']: list };
  let page = await desk.propsAfter<Preview>(`${partnerPath}/cards/preview`, formOf({ ...source, ...terms }));
  const confirmation = `${partnerPath}/cards/confirmation`;
  const shownForm = (more: Fields): FormData => {
    const given = answersOf(page.preview);
    return formOf({ sealed: page.sealed, [SHOWN_FIELD]: tableShownBy(given), ...given, ...terms, ...more });
  };

  if (openQuestions(page.preview).length > 0) page = await desk.propsAfter(confirmation, shownForm(answers));
  return {
    fresh: page.fresh.count,
    async addToStock() {
      if (await desk.post(confirmation, shownForm({ add: 'yes' }))) return;
      const doubts = openQuestions(page.preview).map(({ label, doubt = '' }) => `${label}: ${doubt}`);
      throw new CommandError(
        [`One of the ${kind} was not added.`, ...doubts, ...page.preview.problems].join(' '),
      );
    },
  };
}
