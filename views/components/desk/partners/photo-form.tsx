import type { ReactElement } from 'react';
import { partnerLimits } from '../../../../src/club/partners.js';
import { FileField } from '../../forms/file-field.js';
import { Form, Submit } from '../../forms/form.js';
import { useForm } from '../../forms/use-form.js';

export function PhotoForm({ id }: { id: string }): ReactElement {
  return (
    <Form form={useForm(`/admin/partners/${id}/photo`)} upload>
      {/* With HEIC left out of this list, an iPhone sends its photos as JPEG. */}
      <FileField
        name="photo"
        label="New photo"
        accept="image/jpeg,image/png,image/webp"
        megabytes={partnerLimits.photoMegabytes}
        hint="Straight from a phone is fine: where it was taken is removed."
      />
      <Submit className="button button--quiet" pendingLabel="Saving...">
        Save photo
      </Submit>
    </Form>
  );
}
