import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { regularPayment } from '#domain/credit/payments.ts';
import { wordingOf, type Question } from '#renderer/engine/index.ts';
import { Button, Modal } from '#renderer/react/index.ts';
import { amountsOf, roleQuestion } from '#web/shared/forms/role-question.ts';
import { useProposalRenderer } from '#web/shared/forms/use-proposal-renderer.ts';
import { showSnackbar } from '#web/shared/messages/messages.ts';
import { useAction } from '#web/shared/messages/use-action.ts';
import { useScheduleChoice } from '#web/shared/pricing/schedule-choice.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { Tiles } from '#web/ui/lists/tiles.tsx';
import { useFormatters } from '#web/ui/words/use-formatters.ts';

interface ExcessModalProps {
  question: Question;
  amounts: readonly number[];
  onClose: () => void;
}

function ExcessModal({ question, amounts, onClose }: ExcessModalProps): ReactNode {
  const { t } = useTranslation();
  const { money, pounds } = useFormatters();
  const { proposal, product, save } = useOpenProposal();
  const { scheduleIn } = useScheduleChoice();
  const [excess, setExcess] = useState(proposal.quote.voluntaryExcess);
  const { label = '', hint } = wordingOf(question, product);
  const update = useAction(async () => {
    const { status, quote } = await save({
      applyRating: true,
      changes: [{ changeType: 'SELECT_VOLUNTARY_EXCESS', excess }],
    });
    onClose();
    if (status !== 'QUOTE') return;
    const schedule = scheduleIn(quote);
    const amount = money(regularPayment(schedule));
    showSnackbar(
      t('quote.voluntary.newPrice', { amount, per: t(`quote.schedules.${schedule.type}.per`) }),
    );
  });
  const submit = (
    <Button disabled={excess === undefined} loading={update.pending} onClick={() => update.run()}>
      {t('quote.voluntary.submit')}
    </Button>
  );
  return (
    <Modal open tall title={t('quote.voluntary.title')} actions={submit} onClose={onClose}>
      <div className="stack">
        {hint && <p className="muted">{hint}</p>}
        <Tiles
          legend={label}
          options={amounts.map((value) => ({ value, text: pounds(value) }))}
          value={excess}
          onChange={setExcess}
        />
      </div>
    </Modal>
  );
}

/** Shown when the product asks for one. The amounts on offer are its question's. */
export function VoluntaryExcess(): ReactNode {
  const { t } = useTranslation();
  const { proposal, product } = useOpenProposal();
  const { environment } = useProposalRenderer();
  const { pounds } = useFormatters();
  const [open, setOpen] = useState(false);
  const question = roleQuestion(environment.questionnaire, product.roles.voluntaryExcess);
  if (!question) return null;
  const amounts = amountsOf(question);
  const amount = pounds(proposal.quote.voluntaryExcess ?? 0);
  return (
    <div className="spread spread-wrap voluntary-excess">
      <p>{t('quote.voluntary.current', { amount })}</p>
      {amounts.length > 1 && (
        <Button variant="secondary" layout="small" onClick={() => setOpen(true)}>
          {t('quote.voluntary.change')}
        </Button>
      )}
      {open && <ExcessModal question={question} amounts={amounts} onClose={() => setOpen(false)} />}
    </div>
  );
}
