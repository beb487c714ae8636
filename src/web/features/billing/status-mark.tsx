import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { StatementStatus } from '#schemas/generated/api.ts';
import { Icon, type IconName } from '#web/ui/icon.tsx';

const marks: Record<StatementStatus, { tone: string; icon?: IconName }> = {
  DRAFT: { tone: 'neutral' },
  PENDING: { tone: 'info', icon: 'clock' },
  FAILED: { tone: 'error', icon: 'alert' },
  SETTLED: { tone: 'success', icon: 'check' },
};

export function StatusMark({ status }: { status: StatementStatus }): ReactNode {
  const { t } = useTranslation();
  const { tone, icon } = marks[status];
  return (
    <span className={`badge bill-status notice-${tone}`}>
      {icon && <Icon name={icon} />}
      {t(`bills.statuses.${status}`)}
    </span>
  );
}
