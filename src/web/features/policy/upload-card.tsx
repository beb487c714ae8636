import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { screensOf } from '#web/shared/policy/policy-screens.ts';
import { Icon } from '#web/ui/icon.tsx';

export function UploadCard(): ReactNode {
  const { t } = useTranslation();
  const { policy, scheme, basePath } = useOpenPolicy();
  if (!scheme.uploads?.length || !screensOf(policy).includes('uploads')) return null;
  return (
    <section className="card">
      <h2 className="card-heading">{t('uploads.heading')}</h2>
      <ul className="plain-list policy-actions">
        {scheme.uploads.map(({ settings, wording }) => (
          <li key={settings.id}>
            <Link to={`${basePath}/uploads/${settings.id}`}>
              <Icon name="upload" />
              {wording.title}
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
