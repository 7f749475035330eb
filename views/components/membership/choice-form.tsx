import type { ReactElement, ReactNode } from 'react';
import { ROW_BUTTON } from '../account/row.js';
import { Form, Submit } from '../forms/form.js';
import { useForm } from '../forms/use-form.js';

interface Props {
  action: string;
  /** Posted with it, unseen. */
  fields?: Record<string, string | undefined>;
  button: string;
  className?: string;
  /** A field beside the button, or a note above it. */
  children?: ReactNode;
}

/** A button that changes a membership, on the member's page or at the desk. */
export function ChoiceForm({
  action,
  fields = {},
  button,
  className = ROW_BUTTON,
  children,
}: Props): ReactElement {
  const form = useForm(action);
  if (form.done) return <p role="status">Check your email.</p>;
  return (
    <Form form={form} className="choice-form">
      {Object.entries(fields).map(
        ([name, value]) => value && <input key={name} type="hidden" name={name} value={value} />,
      )}
      {children}
      <Submit className={className}>{button}</Submit>
    </Form>
  );
}
