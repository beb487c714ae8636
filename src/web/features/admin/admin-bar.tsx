import { useAtomValue } from 'jotai';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NavLink } from 'react-router-dom';
import { permissions } from '#domain/permissions.ts';
import { useAdminPermissions } from '#web/api/admin.ts';
import { handOnImpersonation } from '#web/api/session/impersonation.ts';
import { FormModal } from '#web/shared/forms/form-modal.tsx';
import { LocaleForm } from '#web/shared/forms/locale-form.tsx';
import { overrideQuestionAtom } from '#web/shared/forms/plate-override.ts';
import { messageStore } from '#web/shared/messages/messages.ts';
import { useAction } from '#web/shared/messages/use-action.ts';
import { adminPath } from '#web/shared/navigation/paths.ts';
import { useSession, type AdminSession } from '#web/shared/session/session.ts';
import { stopImpersonating } from './impersonate.ts';
import { plateOverrideForm } from './staff-forms.ts';
import './admin-bar.css';

function PlateOverrideModal(): ReactNode {
  const { t } = useTranslation();
  const question = useAtomValue(overrideQuestionAtom, { store: messageStore });
  if (!question) return null;
  const { message, answer } = question;
  return (
    <FormModal title={t('admin.plate.title')} onClose={() => answer(undefined)}>
      <p>{message}.</p>
      <LocaleForm
        form={plateOverrideForm}
        onSubmit={async ({ note }) => answer({ note: String(note) })}
      />
    </FormModal>
  );
}

/** For staff who act for nobody. */
function OfficeLinks(): ReactNode {
  const { t } = useTranslation();
  const { data: held } = useAdminPermissions();
  return (
    <>
      <NavLink to={`${adminPath}/find`}>{t('admin.bar.find')}</NavLink>
      {held?.includes(permissions.dashboard) && (
        <NavLink to={`${adminPath}/business`}>{t('admin.bar.dashboard')}</NavLink>
      )}
      {held?.includes(permissions.reports) && (
        <NavLink to={`${adminPath}/reports`}>{t('reports.heading')}</NavLink>
      )}
    </>
  );
}

export default function AdminBar({ email, customer }: AdminSession): ReactNode {
  const { t } = useTranslation();
  const leaving = useAction(useSession().signOut);
  useEffect(handOnImpersonation, []);
  return (
    <>
      <nav className="admin-bar" aria-label={t('admin.bar.name')}>
        <div className="spread spread-wrap site-width">
          <p>
            <strong>
              {customer
                ? t('admin.bar.acting', { name: customer.name ?? t('admin.unnamed') })
                : t('admin.bar.name')}
            </strong>{' '}
            {customer ? customer.email : email}
          </p>
          <div className="spread spread-wrap admin-bar-links">
            <NavLink to={adminPath} end>
              {t('desk.heading')}
            </NavLink>
            {!customer && <OfficeLinks />}
            {customer && (
              <>
                <NavLink to={`${adminPath}/customer`}>{t('admin.bar.customer')}</NavLink>
                <NavLink to={`${adminPath}/audit`}>{t('admin.bar.audit')}</NavLink>
              </>
            )}
            <button
              className="link-button"
              onClick={customer ? stopImpersonating : () => leaving.run()}
            >
              {t(customer ? 'admin.bar.stop' : 'account.menu.signOut')}
            </button>
          </div>
        </div>
      </nav>
      <PlateOverrideModal />
    </>
  );
}
