import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useViewer } from './session.ts';

interface PermittedProps {
  permission: string;
  /** What it would allow, as its button or heading would say. */
  action: string;
  children: ReactNode;
}

/** Staff who lack the permission are told which one to ask for. A customer sees nothing. */
export function Permitted({ permission, action, children }: PermittedProps): ReactNode {
  const { t } = useTranslation();
  const { admin, permissions } = useViewer();
  if (permissions.includes(permission)) return children;
  return admin && <p className="small muted">{t('customerFile.needs', { action, permission })}</p>;
}
