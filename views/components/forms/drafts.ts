import { SECRET_FIELD, STAMP_FIELDS } from '../../shell.js';

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

/** What was entered in a private page's form and not saved. It stays in the tab's session storage. */
export interface FormDraft {
  /** The changed controls' values, by `keyOf`. */
  entered: Record<string, string | boolean>;
  /** The fingerprint of the record that the text was written against. */
  seen?: string;
  /** The page that it was written on. If it was saved after all, posting it again is known for a repeat. */
  pageId?: string;
}

const PREFIX = 'draft ';
const NEVER_KEPT = ['hidden', 'password', 'file'];

const isBox = (control: Control): control is HTMLInputElement => ['checkbox', 'radio'].includes(control.type);
const keyOf = (control: Control): string =>
  isBox(control) ? `${control.name}=${control.value}` : control.name;
const valueOf = (control: Control): string | boolean => (isBox(control) ? control.checked : control.value);

const controlsOf = (form: HTMLFormElement): Control[] =>
  [...form.querySelectorAll<Control>('input, textarea, select')].filter(
    ({ type, name }) => !NEVER_KEPT.includes(type) && !SECRET_FIELD.test(name),
  );

function isChanged(control: Control): boolean {
  if (control instanceof HTMLSelectElement) {
    const initial = [...control.options].findIndex(({ defaultSelected }) => defaultSelected);
    return control.selectedIndex !== Math.max(initial, 0);
  }
  return isBox(control) ? control.checked !== control.defaultChecked : control.value !== control.defaultValue;
}

export const hasUnsavedInput = (form: HTMLFormElement): boolean => controlsOf(form).some(isChanged);

/** Does nothing for a public page's form. Storage throws when it is full, and in some private windows. */
function withStorage<Result>(form: HTMLFormElement, work: (key: string) => Result): Result | undefined {
  const account = form.querySelector<HTMLInputElement>(`[name=${STAMP_FIELDS.accountId}]`);
  if (!account) return undefined;
  const page = location.pathname;
  // The page for a new record may make up its id, and so its form's action, each time that it is opened.
  const action = page.endsWith('/new') ? '' : form.getAttribute('action');
  try {
    return work(`${PREFIX}${account.value} ${page} ${action}`);
  } catch {
    return undefined;
  }
}

export function saveDraft(form: HTMLFormElement, origin: Omit<FormDraft, 'entered'>): void {
  // Pasted gift card codes are money, and a browser writes its session storage to disk.
  const changed = controlsOf(form).filter((one) => isChanged(one) && one.name !== 'codes');
  const draft: FormDraft = {
    entered: Object.fromEntries(changed.map((one) => [keyOf(one), valueOf(one)])),
    ...origin,
  };
  if (changed.length === 0) forgetDraft(form);
  else withStorage(form, (key) => sessionStorage.setItem(key, JSON.stringify(draft)));
}

export function forgetDraft(form: HTMLFormElement): void {
  withStorage(form, (key) => sessionStorage.removeItem(key));
}

export function forgetAllDrafts(): void {
  try {
    for (const key of Object.keys(sessionStorage)) if (key.startsWith(PREFIX)) sessionStorage.removeItem(key);
  } catch {
    // Where storage is refused, none were kept.
  }
}

/** Puts the form's draft back, and gives it if that changed anything. What was typed since loading stays. */
export function restoreDraft(form: HTMLFormElement): FormDraft | undefined {
  const draft = withStorage(
    form,
    (key) => JSON.parse(sessionStorage.getItem(key) ?? 'null') as FormDraft | null,
  );
  let restored = false;
  for (const control of controlsOf(form)) {
    const value = draft?.entered[keyOf(control)];
    if (value === undefined || value === valueOf(control) || isChanged(control)) continue;
    restored = true;
    if (typeof value === 'boolean') {
      control.click();
    } else {
      control.value = value;
      for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
    }
  }
  return (restored && draft) || undefined;
}
