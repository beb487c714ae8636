import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Button } from '#renderer/react/index.ts';
import type { InsuredProfile } from '#schemas/generated/api.ts';
import { type WordedForm } from '#web/shared/forms/product-forms.ts';
import { Icon } from '#web/ui/icon.tsx';
import { IconRow } from '#web/ui/lists/icon-row.tsx';
import { Notice } from '#web/ui/notice.tsx';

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
    const company = driver.companyName;
    return (
      <IconRow icon="person" title={name}>
        <p className="small muted">
          {company
            ? t('disclosure.drivers.main', { company })
            : t('disclosure.drivers.policyholder')}
        </p>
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

interface AddDriverProps {
  section: WordedForm;
  /** How many are listed already, besides the policyholder. */
  count: number;
  to: string;
}

export function AddDriver({ section: { form, wording }, count, to }: AddDriverProps): ReactNode {
  const { t } = useTranslation();
  const max = form.repeat?.max ?? 0;
  if (count >= max) return <Notice tone="info">{t('disclosure.drivers.full', { max })}</Notice>;
  return (
    <Button variant="secondary" component={Link} to={to}>
      <Icon name="plus" />
      {t('disclosure.drivers.add', { entry: wording.entry })}
    </Button>
  );
}
