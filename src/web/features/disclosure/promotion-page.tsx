import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, Form, RendererProvider, type ServerError } from '#renderer/react/index.ts';
import type { Proposal } from '#schemas/generated/api.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { problemOf } from '#web/api/client/api-error.ts';
import { useProposalActions } from '#web/api/proposals.ts';
import { useProposalRenderer } from '#web/shared/forms/use-proposal-renderer.ts';
import { showError, showSnackbar } from '#web/shared/messages/messages.ts';
import { useAction } from '#web/shared/messages/use-action.ts';
import { PromotionNotice } from '#web/shared/pricing/promotion-notice.tsx';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { DisclosurePage } from './disclosure-page.tsx';
import { useSection } from './use-section.ts';

const noAnswers = {};

export function PromotionPage({ sectionId }: { sectionId: string }): ReactNode {
  const { t } = useTranslation();
  const renderer = useProposalRenderer();
  const { proposal, save } = useOpenProposal();
  const { activatePromotion } = useProposalActions();
  const { form, wording, back, applyRating, goOn } = useSection(sectionId);
  const { status, promoId = '', name } = proposal.quote.promotion ?? {};
  const path = form.inputs[0]?.name ?? '';

  const finish = async (saved: Proposal): Promise<void> =>
    goOn(applyRating ? await save({ applyRating }) : saved);
  const moveOn = useAction(() => finish(proposal));

  async function activate(data: Answers): Promise<ServerError[] | undefined> {
    try {
      const saved = await activatePromotion(proposal.proposalCode, promoId, String(data[path]));
      showSnackbar(t('promotion.APPLIED.heading', { name }));
      await finish(saved);
      return undefined;
    } catch (error) {
      if (problemOf(error)?.status === 429) return [{ path, message: t('promotion.tooMany') }];
      const refusals = problemOf(error)?.errors ?? [];
      if (refusals.length === 0) showError(error);
      return refusals.map((refusal) => ({ ...refusal, path }));
    }
  }

  const skip = (
    <Button variant="text" loading={moveOn.pending} onClick={() => moveOn.run()}>
      {t('promotion.skip')}
    </Button>
  );
  return (
    <DisclosurePage sectionId={sectionId} back={back}>
      <PromotionNotice />
      {status === 'AWAITING_ACTIVATION' ? (
        <RendererProvider {...renderer}>
          <Form
            formId={sectionId}
            answers={noAnswers}
            submitLabel={wording.submit ?? t('disclosure.continue')}
            actions={skip}
            onSubmit={activate}
          />
        </RendererProvider>
      ) : (
        <div className="actions">
          <Button loading={moveOn.pending} onClick={() => moveOn.run()}>
            {t('disclosure.continue')}
          </Button>
        </div>
      )}
    </DisclosurePage>
  );
}
