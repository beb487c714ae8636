import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import type { PolicyTab } from '#web/shared/policy/policy-screens.ts';
import { Icon } from '#web/ui/icon.tsx';
import './tab-bar.css';

interface TabBarProps {
  tabs: readonly PolicyTab[];
  current: PolicyTab;
}

/** A row of links, which a phone folds into a dropdown. */
export function TabBar({ tabs, current }: TabBarProps): ReactNode {
  const { t } = useTranslation();
  const { basePath } = useOpenPolicy();
  const listId = useId();
  const [open, setOpen] = useState(false);
  return (
    <nav className="tab-bar" aria-label={t('policy.tabs.label')}>
      <div className="site-width">
        <button
          type="button"
          aria-expanded={open}
          aria-controls={listId}
          onClick={() => setOpen(!open)}
        >
          {t(`policy.tabs.${current}`)}
          <Icon name="chevron" />
        </button>
        <ul id={listId} className="plain-list">
          {tabs.map((tab) => (
            <li key={tab}>
              <Link
                to={`${basePath}/${tab}`}
                aria-current={tab === current ? 'page' : undefined}
                onClick={() => setOpen(false)}
              >
                {t(`policy.tabs.${tab}`)}
              </Link>
            </li>
          ))}
        </ul>
      </div>
    </nav>
  );
}
