import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import type { Proposal } from '#schemas/generated/api.ts';
import { formOf } from '#web/shared/forms/product-forms.ts';
import { homePath, sectionPath } from '#web/shared/navigation/paths.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { ProposalForm } from '#web/shared/proposal/proposal-form.tsx';
import { Page } from '#web/ui/page.tsx';

export default function ExpiredQuotePage(): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { proposal, product, basePath } = useOpenProposal();
  const { form, wording } = formOf(product, product.expiredProposal);

  // With a price or a referral, this same address shows it. But time can also spoil an answer.
  function reopenAnyGap({ sections }: Proposal): void {
    const gap = sections.find(({ complete }) => !complete);
    if (gap) void navigate(sectionPath(basePath, gap.id, 'quote'), { state: 'reopened' });
  }

  return (
    <Page
      back={{ text: t('shell.menu.home'), to: homePath }}
      upperHeader={t('quote.reference', { reference: proposal.externalReference })}
      heading={wording.heading ?? wording.title}
      subheading={wording.intro}
    >
      <ProposalForm formId={form.id} blank applyRating onSaved={reopenAnyGap} />
    </Page>
  );
}
