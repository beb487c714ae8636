import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { permissions } from '#domain/permissions.ts';
import { Button } from '#renderer/react/index.ts';
import { useApi } from '#web/api/client/client.ts';
import { saveFile } from '#web/api/client/save-file.ts';
import { showError } from '#web/shared/messages/messages.ts';
import { useViewer } from '#web/shared/session/session.ts';

export function ExportData({ customerId }: { customerId: string }): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  if (!useViewer().permissions.includes(permissions.exportData)) return null;
  const download = async (): Promise<void> =>
    saveFile(await api.download('/api/admin/customer/data'), `customer-${customerId}.json`);
  return (
    <Button variant="secondary" onClick={() => void download().catch(showError)}>
      {t('admin.customer.exportData')}
    </Button>
  );
}
