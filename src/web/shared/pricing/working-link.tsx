import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { permissions } from '#domain/permissions.ts';
import type { Priced } from '#web/api/admin.ts';
import { adminPath } from '../navigation/paths.ts';
import { useViewer } from '../session/session.ts';

/** Leads staff who may see it to the working of a price. Nobody else is shown anything. */
export function WorkingLink({ of, id }: { of: Priced; id: string }): ReactNode {
  const { t } = useTranslation();
  if (!useViewer().permissions.includes(permissions.viewPrices)) return null;
  return (
    <p>
      <Link to={`${adminPath}/price/${of}/${id}`}>{t(`admin.price.heading.${of}`)}</Link>
    </p>
  );
}
