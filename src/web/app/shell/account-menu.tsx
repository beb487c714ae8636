import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useMatch } from 'react-router-dom';
import type { Policyholder } from '#schemas/generated/api.ts';
import { usePolicyholder } from '#web/api/policyholder.ts';
import { useAction } from '#web/shared/messages/use-action.ts';
import { MenuButton } from '#web/shared/navigation/menu-button.tsx';
import {
  accountPath,
  adminPath,
  callbackPath,
  changeEmailPath,
  homePath,
  retrievePath,
} from '#web/shared/navigation/paths.ts';
import { fullNameOf } from '#web/shared/proposal/proposal-details.ts';
import { useSession } from '#web/shared/session/session.ts';
import { Icon } from '#web/ui/icon.tsx';
import type { MenuEntry } from '#web/ui/menu-popup.tsx';
import { useSite } from '#web/ui/site.ts';
import { useOptionalText } from '#web/ui/words/use-optional-text.ts';
import './account-menu.css';

/** These prove an address or a number, so there is no other provider to name. */
const passwordless = ['email', 'sms'];

function initialsOf({ firstName, lastName }: Policyholder): string {
  if (!firstName || !lastName) return '?';
  return [firstName, lastName].map(([initial = '']) => initial.toLocaleUpperCase()).join('');
}

function UserMenu(): ReactNode {
  const { t } = useTranslation();
  const optionalText = useOptionalText();
  const { connection, signOut } = useSession();
  const { data: user } = usePolicyholder();
  const leaving = useAction(signOut);
  const { accountSettings } = useSite();
  const account: MenuEntry = { text: t('account.menu.account'), icon: 'person', href: accountPath };
  const email = { ...account, text: t('account.details.email'), href: changeEmailPath };
  const entries: MenuEntry[] = [
    { text: t('account.menu.dashboard'), icon: 'home', href: homePath },
    accountSettings?.length ? account : email,
    { text: t('account.menu.signOut'), icon: 'exit', onSelect: () => leaving.run() },
  ];
  const initials = user ? initialsOf(user) : '';
  // Someone who steers by voice says what they see, so the name includes it.
  const label = `${t('account.menu.label')} ${initials}`.trim();
  const header = (
    <div className="account-menu-header">
      <strong>{user && fullNameOf(user)}</strong>
      <span>{user?.email ?? t('account.menu.unknown')}</span>
      {connection && !passwordless.includes(connection) && (
        <span className="muted">
          {optionalText(`signIn.connections.${connection}`) ?? t('signIn.connections.other')}
        </span>
      )}
    </div>
  );
  return (
    <MenuButton label={label} header={header} entries={entries}>
      <span className="avatar">{initials}</span>
      <Icon name="chevron" />
    </MenuButton>
  );
}

export function AccountMenu(): ReactNode {
  const { t } = useTranslation();
  const { signedIn, signIn, admin } = useSession();
  const entering = useAction(() => signIn());
  const retrieving = useMatch(`${retrievePath}/*`);
  const returning = useMatch(callbackPath);
  const onAdminPage = useMatch(`${adminPath}/*`);
  if (returning) return null;
  if (signedIn) return <UserMenu />;
  if (retrieving || admin || onAdminPage) return null;
  return (
    <button className="menu-button" aria-busy={entering.pending} onClick={() => entering.run()}>
      {t('signIn.action')}
    </button>
  );
}
