import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '#web/ui/page.tsx';
import { useRenewal } from './use-renewal.ts';

export function AnswersPage({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const { basePath, when, frame } = useRenewal();
  return (
    <Page
      {...frame}
      back={{ text: t('renewal.backToRenewal'), to: basePath }}
      heading={t('renewal.details.heading')}
      subheading={t('renewal.details.text', when)}
    >
      <div className="stack stack-loose">{children}</div>
    </Page>
  );
}
