import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { MenuButton } from '#web/shared/navigation/menu-button.tsx';
import { contactPath, homePath, retrievePath } from '#web/shared/navigation/paths.ts';
import { useSession } from '#web/shared/session/session.ts';
import { Icon } from '#web/ui/icon.tsx';
import type { MenuEntry } from '#web/ui/menu-popup.tsx';
import { brandFileUrl, useSite } from '#web/ui/site.ts';
import { AccountMenu } from './account-menu.tsx';
import { LanguageBar } from './language-bar.tsx';

export function Navigation(): ReactNode {
  const { t } = useTranslation();
  const { theme, support } = useSite();
  const { signedIn, admin } = useSession();
  const retrieve: MenuEntry = { text: t('retrieve.action'), icon: 'vehicle', href: retrievePath };
  const entries: MenuEntry[] = [
    { text: t('shell.menu.home'), icon: 'home', href: homePath },
    ...(signedIn || admin ? [] : [retrieve]),
    { text: t('shell.menu.help'), icon: 'help', href: support.helpUrl ?? contactPath },
  ];
  if (support.chatUrl) entries.push({ text: t('shell.chat'), icon: 'chat', href: support.chatUrl });
  return (
    <header className="on-dark">
      <LanguageBar />
      <nav className="navigation site-width" aria-label={t('shell.navigation')}>
        <Link to={homePath}>
          <img className="logo" src={brandFileUrl(theme.logo)} alt={t('shell.logo')} />
        </Link>
        <div className="navigation-menus">
          <AccountMenu />
          <MenuButton label={t('shell.menu.label')} entries={entries}>
            <span className="navigation-menu-name">{t('shell.menu.label')}</span>
            <Icon name="menu" />
          </MenuButton>
        </div>
      </nav>
    </header>
  );
}
