import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PolicyStatus } from '#schemas/generated/api.ts';
import { Badge } from '#web/ui/notice.tsx';

const tonesByStatus: Partial<Record<PolicyStatus, 'success' | 'info'>> = {
  ACTIVE: 'success',
  PENDING: 'info',
};

export function PolicyBadge({ status }: { status: PolicyStatus }): ReactNode {
  const { t } = useTranslation();
  return (
    <Badge tone={tonesByStatus[status] ?? 'warning'}>
      {t(`account.policies.status.${status}`)}
    </Badge>
  );
}
