import type { ReactElement } from 'react';
import { IMPORT_MEGABYTES } from '../../../../src/club/import-fields.js';
import { fieldLimits } from '../../../../src/club/text.js';
import { Field } from '../../forms/field.js';
import { FileField } from '../../forms/file-field.js';
import { Form, Submit } from '../../forms/form.js';
import { useForm } from '../../forms/use-form.js';

interface ListFormProps {
  path?: string;
  megabytes?: number;
  hint?: string;
}

export function ListForm({
  path = '/admin/imports',
  megabytes = IMPORT_MEGABYTES,
  hint = 'CSV or .xlsx. A mailing tool’s export needs no editing: the preview asks about anything unclear.',
}: ListFormProps): ReactElement {
  return (
    <Form form={useForm(path)} label="Bring a list" upload>
      <FileField
        name="file"
        label="A file"
        accept=".csv,.tsv,.txt,.xlsx"
        megabytes={megabytes}
        hint={hint}
        optional
      />
      <Field name="cells" label="Or cells pasted from a sheet" rows={4} optional />
      <Submit pendingLabel="Reading...">Show a preview</Submit>
    </Form>
  );
}

export function ConsentField({ hint, defaultValue }: { hint: string; defaultValue?: string }): ReactElement {
  return (
    <Field
      name="consent"
      label="Where they agreed to club news"
      hint={hint}
      limit={fieldLimits.consent}
      defaultValue={defaultValue}
      optional
    />
  );
}
