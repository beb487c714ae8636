import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { displayPhone } from '#renderer/widgets/phone/definition.ts';
import { usePolicyholder } from '#web/api/policyholder.ts';
import { FailurePage } from '#web/app/failure-page.tsx';
import { homePath } from '#web/app/paths.ts';
import { fullNameOf } from '#web/app/proposal-details.ts';
import { ChatButton } from '#web/app/support-links.tsx';
import type { IconName } from '#web/ui/icon.tsx';
import { IconRow, IconRows } from '#web/ui/icon-row.tsx';
import { Page } from '#web/ui/page.tsx';
import { PageSkeleton } from '#web/ui/skeleton.tsx';

export default function AccountPage(): ReactNode {
  const { t } = useTranslation();
  const { data: policyholder, error } = usePolicyholder();
  if (!policyholder) return error ? <FailurePage error={error} /> : <PageSkeleton />;
  const { email, phone } = policyholder;
  const details: [string, IconName, string | undefined][] = [
    ['name', 'person', fullNameOf(policyholder)],
    ['email', 'mail', email],
    ['phone', 'phone', phone && displayPhone(phone)],
  ];
  return (
    <Page heading={t('account.heading')} back={{ text: t('account.menu.dashboard'), to: homePath }}>
      <div className="stack">
        <IconRows>
          {details.map(([name, icon, value]) => (
            <IconRow key={name} icon={icon} title={t(`account.details.${name}`)}>
              <p className="muted">{value ?? t('account.notGiven')}</p>
            </IconRow>
          ))}
        </IconRows>
        <p className="muted">{t('account.toChange')}</p>
        <div className="actions">
          <ChatButton />
        </div>
      </div>
    </Page>
  );
}
