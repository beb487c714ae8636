import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Answers } from '#schemas/generated/config.ts';
import { useProposalActions } from '#web/api/proposals.ts';
import { FormModal } from '#web/shared/forms/form-modal.tsx';
import { LocaleForm, type LocaleFormDefinition } from '#web/shared/forms/locale-form.tsx';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';

const form: LocaleFormDefinition = {
  id: 'promo-code',
  words: 'promotion.enter',
  inputs: [{ name: 'promoCode', type: 'text', validation: { required: true } }],
};

export function PromoCode(): ReactNode {
  const { t } = useTranslation();
  const { proposalCode, quote } = useOpenProposal().proposal;
  const { applyPromoCode } = useProposalActions();
  const [open, setOpen] = useState(false);

  async function apply({ promoCode }: Answers): Promise<void> {
    await applyPromoCode(proposalCode, String(promoCode));
    setOpen(false);
  }

  return (
    <div>
      <button className="link-button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t(quote.promotion ? 'promotion.enter.another' : 'promotion.enter.open')}
      </button>
      <FormModal open={open} title={t('promotion.enter.title')} onClose={() => setOpen(false)}>
        <LocaleForm form={form} onSubmit={apply} />
      </FormModal>
    </div>
  );
}
