import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { publicApi } from '#web/api/client/calls.ts';
import { useAction } from '#web/shared/messages/use-action.ts';
import { adminPath } from '#web/shared/navigation/paths.ts';
import { useSession } from '#web/shared/session/session.ts';
import { Icon } from '#web/ui/icon.tsx';
import { useSite } from '#web/ui/site.ts';
import { enterAs } from './enter-as.ts';

async function becomeAdmin(): Promise<void> {
  enterAs(await publicApi.post('/sandbox/admin'), adminPath, true);
}

/** Signs in as an admin who holds every permission. */
export function DemoAdmin(): ReactNode {
  const { t } = useTranslation();
  const { adminSignIn } = useSite();
  const { admin } = useSession();
  const entering = useAction(becomeAdmin);
  if (!adminSignIn || admin) return null;
  return (
    <button className="link-button" aria-label={t('admin.demo')} onClick={() => entering.run()}>
      <Icon name="lock" />
      <span>{t('admin.bar.name')}</span>
    </button>
  );
}
