import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router-dom';
import { reportError } from '#web/app/error-reporting.ts';
import { showSnackbar } from '#web/app/messages.ts';
import { homePath } from '#web/app/paths.ts';

/** A renewed policy has no page. Home lists the one that took its place. */
export function RenewedPolicy(): ReactNode {
  const { t } = useTranslation();
  useEffect(() => {
    reportError(new Error('Cannot show policy as it is in status RENEWED'));
    showSnackbar(t('policy.renewed'));
  }, [t]);
  return <Navigate to={homePath} replace />;
}
