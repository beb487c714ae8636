import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { permissions } from '#domain/permissions.ts';
import type { Priced } from '#web/api/admin.ts';
import { adminPath } from '../navigation/paths.ts';
import { Permitted } from '../session/permitted.tsx';

/** Leads staff to the working of a price. A customer is shown nothing. */
export function WorkingLink({ of, id }: { of: Priced; id: string }): ReactNode {
  const { t } = useTranslation();
  const action = t(`admin.price.heading.${of}`);
  return (
    <Permitted permission={permissions.viewPrices} action={action}>
      <p>
        <Link to={`${adminPath}/price/${of}/${id}`}>{action}</Link>
      </p>
    </Permitted>
  );
}
