import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router-dom';
import type { Proposal } from '#schemas/generated/api.ts';
import { formOf, type WordedForm } from '#web/shared/forms/product-forms.ts';
import { returnPathOf, screenPath, sectionPath } from '#web/shared/navigation/paths.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { upsellFor } from '#web/shared/proposal/upgrade/upsell.ts';
import type { PageProps } from '#web/ui/page.tsx';
import { disclosureSections, sectionAfter } from './journey.ts';

export interface Section extends WordedForm {
  back: PageProps['back'];
  /** Finishing it asks for a price. */
  applyRating: boolean;
  submitLabel: string;
  goOn: (saved: Proposal) => void;
}

/** A section's place in the journey: what is behind it, and what finishing it does. */
export function useSection(sectionId: string): Section {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { search, hash } = useLocation();
  const { proposal, product, basePath } = useOpenProposal();
  const { form, wording } = formOf(product, sectionId);
  const sections = disclosureSections(proposal.sections, product.beforeWeBegin);
  const index = sections.findIndex(({ id }) => id === sectionId);
  const previous = sections[index - 1];
  const returnPath = returnPathOf(basePath, search, hash);
  const backPath = previous ? sectionPath(basePath, previous.id) : basePath;
  return {
    form,
    wording,
    back: { text: t('disclosure.back'), to: returnPath ?? backPath },
    applyRating: returnPath !== undefined || index === sections.length - 1,
    submitLabel: returnPath ? t('disclosure.update') : (wording.submit ?? t('disclosure.continue')),
    goOn: (saved) => {
      const next = sectionAfter(saved.sections, sectionId, returnPath !== undefined);
      const end = saved.status === 'QUOTE' && upsellFor('page', saved) ? 'upgrade' : 'quote';
      if (!next) return void navigate(returnPath ?? screenPath(basePath, end));
      const state = next.reopened ? 'reopened' : undefined;
      void navigate(`${sectionPath(basePath, next.id)}${search}`, { state });
    },
  };
}
