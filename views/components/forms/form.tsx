import { createContext, use, type ReactElement, type ReactNode } from 'react';
import type { FormHandle } from './use-form.js';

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
  children: ReactNode;
}

export function Form({
  form,
  label,
  className = 'form',
  plain,
  browserChecks,
  upload,
  children,
}: Props): ReactElement {
  const { failed } = form;
  return (
    <FormContext value={form}>
      <form
        method="post"
        action={form.action}
        encType={upload ? 'multipart/form-data' : undefined}
        aria-label={label}
        className={className}
        noValidate={!browserChecks}
        onSubmit={plain ? undefined : form.submit}
      >
        {/* A failure that belongs to no field stays here after its toast has gone. */}
        {failed && Object.keys(failed.errors).length === 0 && (
          <p className="form__problem">{failed.message}</p>
        )}
        {children}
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
