import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router-dom';
import useSWRImmutable from 'swr/immutable';
import { Button } from '#renderer/react/index.ts';
import { useAccountActions } from '#web/api/accounts.ts';
import { returnKeys, usePaymentActions } from '#web/api/payments.ts';
import { showSnackbar } from '#web/shared/messages/messages.ts';
import { Notice } from '#web/ui/notice.tsx';
import './payment-return.css';

/**
 * Finds out what happened on a provider's page, and then takes its id out of the address. Until
 * then `children` are held back, as they would still ask for what has just been done.
 */
export function PaymentReturn({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { pathname, search, key } = useLocation();
  const { returnWithCard, returnWithMandate } = usePaymentActions();
  const { reload } = useAccountActions();
  const query = new URLSearchParams(search);
  const flowId = query.get(returnKeys.mandate);
  const id = flowId ?? query.get(returnKeys.card);
  const {
    data: outcome,
    error,
    isValidating,
    mutate,
  } = useSWRImmutable(id ? (['payment return', id, key] as const) : null, async ([, subject]) => {
    const result = await (flowId ? returnWithMandate : returnWithCard)(subject);
    await reload();
    return result;
  });

  useEffect(() => {
    if (!outcome) return;
    showSnackbar(t(`paying.returned.${outcome}`));
    void navigate(pathname, { replace: true });
  }, [outcome, navigate, pathname, t]);

  if (!id) return children;
  if (error && !isValidating) {
    return (
      <Notice tone="warning">
        <div className="notice-prompt">
          <p>{t('paying.unconfirmed')}</p>
          <Button onClick={() => void mutate()}>{t('shell.failure.retry')}</Button>
        </div>
      </Notice>
    );
  }
  return (
    <p className="card payment-return" role="status">
      <span className="cf-spinner" aria-hidden />
      {t(flowId ? 'paying.waiting.mandate' : 'paying.waiting.card')}
    </p>
  );
}
