import type { ReactElement } from 'react';
import { RECEIPT_MEGABYTES } from '../../../../src/club/cards.js';
import { FileField } from '../../forms/file-field.js';
import { Form, Submit } from '../../forms/form.js';
import { useForm } from '../../forms/use-form.js';

export function ReceiptForm(): ReactElement {
  return (
    <Form form={useForm('/admin/restore/receipts')} label="Give a receipt" upload>
      <FileField
        name="file"
        label="A receipt"
        accept=".txt"
        megabytes={RECEIPT_MEGABYTES}
        hint="The file in a mail whose subject begins with “Keep this: receipt”."
      />
      <Submit pendingLabel="Recording...">Record its cards</Submit>
    </Form>
  );
}
