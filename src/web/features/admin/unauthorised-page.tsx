import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/react/index.ts';
import { useAction } from '#web/shared/messages/use-action.ts';
import { signInAsAdmin, useSession } from '#web/shared/session/session.ts';
import { Page } from '#web/ui/page.tsx';
import { useSite } from '#web/ui/site.ts';

export function UnauthorisedPage(): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const { signedIn, admin } = useSession();
  const entering = useAction(() => signInAsAdmin(site));
  const isSomebody = signedIn || admin !== undefined;
  return (
    <Page
      variant="narrow"
      heading={t('admin.unauthorised.heading')}
      subheading={t('admin.unauthorised.text')}
    >
      {site.adminSignIn && isSomebody && <p className="muted">{t('admin.unauthorised.signOut')}</p>}
      {site.adminSignIn && !isSomebody && (
        <div className="actions">
          <Button loading={entering.pending} onClick={() => entering.run()}>
            {t('signIn.action')}
          </Button>
        </div>
      )}
    </Page>
  );
}
