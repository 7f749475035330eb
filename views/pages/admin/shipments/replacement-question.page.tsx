import type { ReactElement } from 'react';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { NarrowPanel } from '../../../components/desk/panel.js';
import { Form, Submit } from '../../../components/forms/form.js';
import { useForm } from '../../../components/forms/use-form.js';

export const head = deskHead('Replace a card');

/** Where a replacement comes back when it was not made: above all, to ask about a card that is worth less or more. */
export default function ReplacementQuestionPage({
  action,
  partner,
}: {
  action: string;
  partner: string;
}): ReactElement {
  const form = useForm(action);
  const { worthLess, worthMore } = form.failed?.errors ?? {};
  const question = worthLess ?? worthMore;
  const way = worthLess ? 'less' : 'more';
  return (
    <DeskPage
      title={question ? `Send ${way} than they had?` : 'Not replaced'}
      lead="Nothing has changed yet."
    >
      <NarrowPanel>
        {question ? (
          <Form form={form} plain>
            <p>{question}</p>
            {worthLess && <p>Whoever gets less is told so in the mail.</p>}
            <input type="hidden" name="partner" value={partner} />
            {/* The question about less comes first, so by the second it has been answered. */}
            <input type="hidden" name="worthLess" value="yes" />
            <input type="hidden" name="worthMore" value={worthLess ? 'no' : 'yes'} />
            <Submit>{`Yes, replace for ${way}`}</Submit>
          </Form>
        ) : (
          <p>{form.failed?.errors.partner ?? form.failed?.message}</p>
        )}
        <a href={action}>Pick another partner</a>
      </NarrowPanel>
    </DeskPage>
  );
}
