import type { ReactElement } from 'react';
import { fieldLimits } from '../../../../src/club/text.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { NarrowPanel } from '../../../components/desk/panel.js';
import { Field } from '../../../components/forms/field.js';
import { Form, Submit } from '../../../components/forms/form.js';
import { Select } from '../../../components/forms/select.js';
import { useForm } from '../../../components/forms/use-form.js';
import { planOptions } from '../../../components/waitlist/plan-options.js';
import { useOffer } from '../../../shell.js';

interface Props {
  id: string;
  choices: { name: string; label: string; asks?: string }[];
  /** The audience that a link to this page asked for. */
  chosen?: string;
  seen?: string;
  draft?: { subject: string; body: string; audience: string; places: number; plan: string | null };
}

export const head = deskHead('Write a letter');

export default function LetterDraftPage({ id, choices, chosen, seen, draft }: Props): ReactElement {
  const form = useForm(`/admin/letters/${id}`);
  return (
    <DeskPage title="Write a letter" lead="Nothing is sent yet. You see a preview first.">
      <NarrowPanel>
        <Form form={form} seen={seen} className="form letter-draft">
          <Select
            name="audience"
            label="To"
            options={Object.fromEntries(choices.map(({ name, label }) => [name, label]))}
            asks={Object.fromEntries(choices.map(({ name, asks }) => [name, asks]))}
            defaultValue={draft?.audience ?? chosen}
          />
          <Select
            name="plan"
            label="Plan"
            options={planOptions(useOffer())}
            defaultValue={draft?.plan ?? undefined}
          />
          <Field
            name="places"
            label="How many people"
            inputMode="numeric"
            defaultValue={String(draft?.places ?? 10)}
            hint="They are marked as invited, and the next invitation starts after them."
          />
          <Field name="subject" label="Subject" limit={fieldLimits.subject} defaultValue={draft?.subject} />
          <Field
            name="body"
            label="Letter"
            rows={14}
            limit={fieldLimits.longText}
            defaultValue={draft?.body}
            hint="Markdown works: **bold**, ## a heading, - a list, [words](example.com), ![a picture](https://example.com/pie.jpg). {{name}} becomes the reader’s name, or “friend”."
          />
          <Submit>Save and preview</Submit>
        </Form>
      </NarrowPanel>
    </DeskPage>
  );
}
