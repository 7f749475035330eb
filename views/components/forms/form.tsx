import { createContext, use, type ReactElement, type ReactNode } from 'react';
import { FormError } from './form-error.js';
import { Stamp } from './stamp.js';
import { useDraft } from './use-draft.js';
import type { FormHandle } from './use-form.js';
import { usePlainSubmit } from './use-plain-submit.js';

const FormContext = createContext<FormHandle | undefined>(undefined);

export function useEnclosingForm(): FormHandle {
  const form = use(FormContext);
  if (!form) throw new Error('A field must stand inside <Form>');
  return form;
}

interface Props {
  form: FormHandle;
  /** The form's name for screen readers. */
  label?: string;
  className?: string;
  /** Posts as a plain form even with scripts on, for a route that answers with a page. */
  plain?: boolean;
  /** The browser's own checks are off unless asked for: the server's messages are the specified ones. */
  browserChecks?: boolean;
  /** It holds a `FileField`. */
  upload?: boolean;
  /** The fingerprint of the record that the form shows, for `refuseIfChanged`. */
  seen?: string;
  children: ReactNode;
}

export function Form({
  form,
  label,
  className = 'form',
  plain,
  browserChecks,
  upload,
  seen: seenAtLoad,
  children,
}: Props): ReactElement {
  const { failed } = form;
  const { ref, seen, pageId, restored, save, discard } = useDraft(seenAtLoad, failed);
  const submitPlain = usePlainSubmit();
  return (
    <FormContext value={form}>
      <form
        ref={ref}
        method="post"
        action={form.action}
        encType={upload ? 'multipart/form-data' : undefined}
        aria-label={label}
        className={className}
        noValidate={!browserChecks}
        onInput={save}
        onSubmit={plain ? submitPlain : form.submit}
      >
        {failed && Object.keys(failed.errors).length === 0 && <FormError {...failed} />}
        {restored && !failed && (
          <p className="form__draft" role="status">
            <span>We kept what you entered here. It is not saved yet.</span>
            <button type="button" onClick={discard}>
              Discard it
            </button>
          </p>
        )}
        {children}
        <Stamp seen={seen} pageId={pageId} />
      </form>
    </FormContext>
  );
}

interface SubmitProps {
  children: string;
  pendingLabel?: string;
  className?: string;
}

export function Submit({
  children,
  pendingLabel = children,
  className = 'button',
}: SubmitProps): ReactElement {
  const { pending } = useEnclosingForm();
  return (
    <button type="submit" className={className} disabled={pending}>
      {pending ? pendingLabel : children}
    </button>
  );
}
