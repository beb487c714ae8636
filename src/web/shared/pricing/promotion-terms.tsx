import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Modal } from '#renderer/react/index.ts';
import type { Promotion } from '#schemas/generated/api.ts';
import './promotion-terms.css';

export function PromotionTerms({ promotion }: { promotion: Promotion }): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const title = t('promotion.termsOf', { name: promotion.name });
  return (
    <>
      <button className="link-button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('promotion.terms')}
      </button>
      <Modal open={open} title={title} onClose={() => setOpen(false)}>
        <ol className="promotion-terms">
          {promotion.terms.map((term) => (
            <li key={term}>{term}</li>
          ))}
        </ol>
      </Modal>
    </>
  );
}
