import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { InsuredProfile } from '#schemas/generated/api.ts';
import { IconRow } from '#web/ui/lists/icon-row.tsx';

interface DriverRowProps {
  driver: InsuredProfile;
  name: string;
  editPath: string;
  removing?: boolean;
  onRemove: () => void;
  children: ReactNode;
}

/** The policyholder is listed too, but cannot be edited or removed here. */
export function DriverRow(props: DriverRowProps): ReactNode {
  const { driver, name, editPath, removing, onRemove, children } = props;
  const { t } = useTranslation();
  if (driver.policyholder) {
    return (
      <IconRow icon="person" title={name}>
        <p className="small muted">{t('disclosure.drivers.policyholder')}</p>
      </IconRow>
    );
  }
  const actions = (
    <>
      <Link to={editPath} aria-label={t('disclosure.drivers.editNamed', { name })}>
        {t('disclosure.drivers.edit')}
      </Link>
      <button
        className="link-button"
        aria-label={t('disclosure.drivers.removeNamed', { name })}
        aria-busy={removing}
        onClick={onRemove}
      >
        {t('disclosure.drivers.remove')}
      </button>
    </>
  );
  return (
    <IconRow icon="person" title={name} actions={actions}>
      {children}
    </IconRow>
  );
}
