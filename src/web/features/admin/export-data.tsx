import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { permissions } from '#domain/permissions.ts';
import { Button } from '#renderer/react/button.tsx';
import { useApi } from '#web/api/client.ts';
import { saveFile } from '#web/api/save-file.ts';
import { useViewer } from '#web/app/session.ts';
import { showError } from '#web/app/messages.ts';

export function ExportData({ customerId }: { customerId: string }): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  if (!useViewer().permissions.includes(permissions.exportData)) return null;
  const download = async (): Promise<void> =>
    saveFile(await api.send('/admin/customer/data'), `customer-${customerId}.json`);
  return (
    <Button variant="secondary" onClick={() => void download().catch(showError)}>
      {t('admin.customer.exportData')}
    </Button>
  );
}
