import type { ReactElement } from 'react';
import { fieldNamed } from '../../../../src/club/passage-fields.js';
import { parts, PICTURE_MEGABYTES, type Part, type Texts } from '../../../../src/club/passages.js';
import { Field } from '../../forms/field.js';
import { FileField } from '../../forms/file-field.js';
import { Form, Submit } from '../../forms/form.js';
import { useForm } from '../../forms/use-form.js';

interface Props {
  part: Part;
  action: string;
  texts: Texts;
  isNew?: boolean;
  seen?: string;
  /** Where the preview opens. */
  anchor?: string;
}

const pictureFields = {
  logo: { label: 'New logo', hint: 'A square PNG with a clear background is best. No SVG.' },
  photo: { label: 'New photo', hint: 'A wide one is best. Where it was taken is removed.' },
};

export function PassageForm({ part, action, texts, isNew, seen, anchor }: Props): ReactElement {
  const { picture } = parts[part];
  return (
    <Form form={useForm(action)} seen={seen} upload={picture !== undefined}>
      {Object.entries(texts).map(([name, text]) => {
        const { label = name, limit, rows, optional, hint } = fieldNamed(name) ?? {};
        return <Field key={name} {...{ name, label, limit, rows, optional, hint }} defaultValue={text} />;
      })}
      {picture && (
        <FileField
          name="picture"
          {...pictureFields[picture]}
          optional={!isNew}
          accept="image/jpeg,image/png,image/webp"
          megabytes={PICTURE_MEGABYTES}
        />
      )}
      {part === 'terms-of-service' && (
        <p className="field__hint">
          The terms promise subscribers 30 days’ notice of a material change.{' '}
          <a href="/admin/letters/new?to=terms">Write to every member</a> first.
        </p>
      )}
      <div className="passage-buttons">
        <Submit pendingLabel="Saving...">{isNew ? 'Add to the site' : 'Save'}</Submit>
        <button
          className="button button--quiet"
          name="preview"
          value="yes"
          formAction={anchor ? `${action}#${anchor}` : action}
          formTarget="_blank"
        >
          Preview
        </button>
        <small>The preview opens in a new tab, and saves nothing.</small>
      </div>
    </Form>
  );
}
