import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/react/index.ts';
import { ChatButton } from '#web/shared/support/chat-button.tsx';
import { Page } from '#web/ui/page.tsx';
import { PageSkeleton } from '#web/ui/skeleton.tsx';
import { errorTypeOf } from './messages.ts';

/** Stands in for a page that could not be shown. A reload also brings a newer release's code. */
export function FailurePage({ error }: { error: unknown }): ReactNode {
  const { t } = useTranslation();
  return (
    <Page
      variant="narrow"
      heading={t('shell.failure.heading')}
      subheading={t(`shell.errors.${errorTypeOf(error)}.content`)}
    >
      <div className="actions">
        <Button onClick={() => location.reload()}>{t('shell.failure.retry')}</Button>
        <ChatButton />
      </div>
    </Page>
  );
}

/** Stands in for a page whose data is on its way, or has failed to come. */
export function PendingPage({ error }: { error: unknown }): ReactNode {
  return error ? <FailurePage error={error} /> : <PageSkeleton />;
}
