import type { ReactElement } from 'react';
import { counted } from '../../../../src/club/counted.js';
import { Action, ConfirmAction } from '../../../components/desk/action.js';
import { HoldPanel, type HoldView } from '../../../components/desk/restore/alerts.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { Findings, type Finding } from '../../../components/desk/findings.js';
import { Panel } from '../../../components/desk/panel.js';
import { ReceiptForm } from '../../../components/desk/restore/receipt-form.js';

interface Step {
  title: string;
  findings: Finding[];
  choices: { label: string; path: string; isChosen: boolean }[];
  takesReceipts: boolean;
}

export const head = deskHead('After a restore');

export default function RestorePage({ hold, steps }: { hold: HoldView; steps: Step[] }): ReactElement {
  const open = steps.filter(({ choices }) => !choices.some(({ isChosen }) => isChosen)).length;
  return (
    <DeskPage title="After a restore" lead="You can change any answer until you end the hold.">
      <div className="restore">
        <HoldPanel {...hold} />
        {steps.map((step, index) => (
          <StepPanel key={step.title} {...step} title={`${index + 1}. ${step.title}`} />
        ))}
        <Panel title="When all is answered">
          {open > 0 ? (
            <p>{`${counted(open, 'step still needs', 'steps still need')} your answer.`}</p>
          ) : (
            <ConfirmAction
              label="End the hold"
              path="/admin/restore/release"
              question="Your answers are carried out, and whatever has waited leaves. No receipt can be given afterward."
            >
              Yes, go on
            </ConfirmAction>
          )}
        </Panel>
      </div>
    </DeskPage>
  );
}

function StepPanel({ title, findings, choices, takesReceipts }: Step): ReactElement {
  const chosen = choices.find(({ isChosen }) => isChosen);
  const others = choices.filter((choice) => choice !== chosen);
  return (
    <Panel title={title}>
      <Findings findings={findings} />
      {takesReceipts && <ReceiptForm />}
      {chosen && (
        <p className="restore__answer">
          Your answer: <strong>{chosen.label}</strong>
        </p>
      )}
      {others.length > 0 && (
        <div className="desk__actions">
          {others.map(({ label, path }) => (
            <Action key={path} path={path}>
              {label}
            </Action>
          ))}
        </div>
      )}
    </Panel>
  );
}
