import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Button } from '#renderer/react/index.ts';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { ChatButton } from '#web/shared/support/chat-button.tsx';
import { Page, type PageProps } from '#web/ui/page.tsx';

/** A change that was not made. Its children are the way on, in place of the way back to the policy. */
export function DeadEnd({ children, ...page }: PageProps): ReactNode {
  const { t } = useTranslation();
  const { basePath } = useOpenPolicy();
  return (
    <Page {...page}>
      <div className="actions">
        {children ?? (
          <Button component={Link} to={basePath}>
            {t('adjustment.toPolicy')}
          </Button>
        )}
        <ChatButton />
      </div>
    </Page>
  );
}
