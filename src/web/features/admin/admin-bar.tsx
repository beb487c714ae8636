import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NavLink } from 'react-router-dom';
import { forgetImpersonation } from '#web/api/session/impersonation.ts';
import { useAction } from '#web/shared/messages/use-action.ts';
import { adminPath } from '#web/shared/navigation/paths.ts';
import { useSession, type AdminSession } from '#web/shared/session/session.ts';
import { PlateOverrideModal } from './plate-override-modal.tsx';
import './admin-bar.css';

function stop(): void {
  forgetImpersonation();
  // A fresh page holds nothing that was fetched for this customer.
  location.assign(adminPath);
}

export default function AdminBar({ email, customer }: AdminSession): ReactNode {
  const { t } = useTranslation();
  const leaving = useAction(useSession().signOut);
  return (
    <>
      <nav className="admin-bar" aria-label={t('admin.bar.name')}>
        <div className="site-width">
          <p>
            <strong>
              {customer
                ? t('admin.bar.acting', { name: customer.name ?? t('admin.unnamed') })
                : t('admin.bar.name')}
            </strong>{' '}
            {customer ? customer.email : email}
          </p>
          <div className="admin-bar-links">
            {customer && (
              <>
                <NavLink to={`${adminPath}/customer`}>{t('admin.bar.customer')}</NavLink>
                <NavLink to={`${adminPath}/audit`}>{t('admin.bar.audit')}</NavLink>
              </>
            )}
            <button className="link-button" onClick={customer ? stop : () => leaving.run()}>
              {t(customer ? 'admin.bar.stop' : 'account.menu.signOut')}
            </button>
          </div>
        </div>
      </nav>
      <PlateOverrideModal />
    </>
  );
}
