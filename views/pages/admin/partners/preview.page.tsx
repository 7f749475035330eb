import type { ReactElement } from 'react';
import type { CostTerms } from '../../../../src/club/costs.js';
import { counted } from '../../../../src/club/counted.js';
import { money } from '../../../../src/club/money.js';
import { isSettled } from '../../../../src/club/table-preview.js';
import { DeskPage } from '../../../components/desk/desk-page.js';
import { Panel } from '../../../components/desk/panel.js';
import { CardTerms, type TypedTerms } from '../../../components/desk/partners/card-terms.js';
import { CostFields, usualHint } from '../../../components/desk/partners/cost-fields.js';
import { partnersHead } from '../../../components/desk/partners/head.js';
import { PreviewedCards, type CodePreview } from '../../../components/desk/partners/previewed-cards.js';
import { PartnerLink, type PartnerName } from '../../../components/desk/partners/stock-tables.js';
import { HowItWasRead, OpenQuestions } from '../../../components/desk/table-preview/table-preview.js';
import { Checkbox } from '../../../components/forms/checkbox.js';
import { Form } from '../../../components/forms/form.js';
import { useForm } from '../../../components/forms/use-form.js';

interface Props extends CodePreview {
  partner: PartnerName;
  terms: TypedTerms;
  costs?: Partial<CostTerms>;
  /** The operator pressed "Add to stock", but their changes give other cards than they saw. */
  changed: boolean;
  sealed: string;
}

export const head = partnersHead('Check the codes');

export default function PreviewPage(props: Props): ReactElement {
  const { partner, fresh, repeats, leftOut, withdrawn, lacksValue } = props;
  const path = `/admin/partners/${partner.id}/cards`;
  const problems = [...props.preview.problems, ...(lacksValue ? ['Please give the cards’ value.'] : [])];
  const preview = { ...props.preview, problems };
  const settled = isSettled(preview);
  const terms = <CardTerms valueHint="In dollars. A value on a line counts instead." typed={props.terms} />;
  const costs = <CostFields terms={props.costs} hint={usualHint()} optional />;
  const isCounted = settled || fresh.count > 0;
  const counts =
    fresh.count > 0
      ? `${counted(fresh.count, 'new code')}, worth ${money(props.freshCents)}`
      : 'No new codes';
  return (
    <DeskPage
      title="Check the codes"
      lead={<PartnerLink {...partner} />}
      actions={<a href={path}>Start again</a>}
    >
      <Form form={useForm(`${path}/confirmation`)} className="table-preview" plain>
        <input type="hidden" name="sealed" value={props.sealed} />
        <OpenQuestions preview={preview}>{lacksValue && terms}</OpenQuestions>
        {isCounted && (
          <Panel title={settled ? counts : `So far, ${counts}`}>
            {props.changed && (
              <p className="form__problem" role="alert">
                Nothing was added, since the cards are no longer the ones that you saw. Check them again.
              </p>
            )}
            <p>
              {leftOut.count > 0 && `${counted(leftOut.count, 'line')} left out. `}
              {repeats.count > 0 && `${counted(repeats.count, 'repeat')} skipped. `}
              Nothing is saved yet.
              {props.recalled && ' Your answers about this partner’s earlier lists were used.'}
            </p>
            {props.warning && <p className="form__problem">{props.warning}</p>}
            {costs}
            {settled && withdrawn > 0 && (
              <Checkbox name="restore" label={`Also add the ${counted(withdrawn, 'withdrawn code')} again`} />
            )}
            {settled && fresh.count + withdrawn > 0 && (
              <button className="button" name="add" value="yes">
                Add to stock
              </button>
            )}
          </Panel>
        )}
        <PreviewedCards {...props} />
        <HowItWasRead preview={preview}>
          {!lacksValue && terms}
          {!isCounted && costs}
        </HowItWasRead>
      </Form>
    </DeskPage>
  );
}
