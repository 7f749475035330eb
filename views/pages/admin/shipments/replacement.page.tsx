import type { ReactElement } from 'react';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { NarrowPanel } from '../../../components/desk/panel.js';
import { PartnerOptions, type PartnerOption } from '../../../components/desk/shipments/partner-options.js';
import { Form, Submit } from '../../../components/forms/form.js';
import { useForm } from '../../../components/forms/use-form.js';
import type { Head } from '../../../head.js';

interface Props {
  title: string;
  lead: string;
  action: string;
  back: string;
  /** Why nothing can be replaced. */
  obstacle: string | null;
  button: string;
  /** The partners that have stock, and the one to start with. */
  options: PartnerOption[];
  suggested?: string;
}

export const head = ({ title }: Props): Head => deskHead(title);

/** For one member's card, or for all the unused cards of a partner that has closed. */
export default function ReplacementPage(props: Props): ReactElement {
  const { title, lead, action, back, button, options, suggested } = props;
  const form = useForm(action);
  const obstacle =
    props.obstacle ?? (options.length === 0 && 'No partner has a card in stock. Add codes first.');
  return (
    <DeskPage title={title} lead={lead}>
      <NarrowPanel>
        {obstacle ? (
          <p>{obstacle}</p>
        ) : (
          <Form form={form} plain>
            <PartnerOptions
              legend="Whose card takes its place?"
              name="partner"
              type="radio"
              options={options}
              chosen={suggested ? [suggested] : []}
            />
            <p>A new card is mailed at once, and uses no paid month. The old code never returns to stock.</p>
            <p>
              If part of the old card was spent, a new one that a counter takes is lowered to what is left.
              Any other goes whole, and you are asked first if that is more or less.
            </p>
            <input type="hidden" name="worthMore" value="no" />
            <Submit>{button}</Submit>
          </Form>
        )}
        <a href={back}>Go back</a>
      </NarrowPanel>
    </DeskPage>
  );
}
