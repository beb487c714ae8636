import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Button } from '#renderer/react/index.ts';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { Page } from '#web/ui/page.tsx';

export function NotFoundPage(): ReactNode {
  const { t } = useTranslation();
  const { basePath } = useOpenPolicy();
  return (
    <Page
      variant="narrow"
      heading={t('policy.notFound.heading')}
      subheading={t('policy.notFound.text')}
    >
      <div className="actions">
        <Button component={Link} to={basePath}>
          {t('policy.notFound.action')}
        </Button>
      </div>
    </Page>
  );
}
