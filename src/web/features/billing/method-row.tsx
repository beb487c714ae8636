import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PaymentMethod } from '#schemas/generated/api.ts';
import { IconRow } from '#web/ui/lists/icon-row.tsx';
import { Badge } from '#web/ui/notice.tsx';

const capitalised = (word = ''): string => word.charAt(0).toUpperCase() + word.slice(1);

/** A card or a Direct Debit, with no more of its number than identifies it. */
export function MethodRow({ method }: { method: PaymentMethod | undefined }): ReactNode {
  const { t } = useTranslation();
  if (!method) return <IconRow icon="card" title={t('paying.noMethod')} />;
  const { type, status, cardBrand, last4, bankName, accountNumberEnding: ending } = method;
  return (
    <IconRow icon={type === 'CARD' ? 'card' : 'bank'} title={t(`policy.billing.methods.${type}`)}>
      <p className="muted">
        {type === 'CARD'
          ? t('paying.card', { brand: capitalised(cardBrand), last4 })
          : t('paying.bank', { bankName, ending })}
      </p>
      {status !== 'ACTIVE' && <Badge tone="warning">{t(`paying.statuses.${status}`)}</Badge>}
    </IconRow>
  );
}
