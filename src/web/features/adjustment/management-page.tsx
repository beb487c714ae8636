import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { managedSectionPath } from '#web/shared/policy/changes/change-paths.ts';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { coversOnOffer } from '#web/shared/proposal/proposal-details.ts';
import { Icon } from '#web/ui/icon.tsx';
import { Page } from '#web/ui/page.tsx';
import { RenewalBlock } from './change-flow.tsx';
import './management.css';

export function ManagementPage(): ReactNode {
  const { t } = useTranslation();
  const { policy, quote, basePath } = useOpenPolicy();
  const { sections = [], excessAdjustable } = policy.management ?? {};
  const screen = (
    name: 'addOns' | 'excess',
    path: string,
  ): { title: string; summary: string; to: string } => ({
    title: t(`adjustment.${name}.title`),
    summary: t(`adjustment.${name}.summary`),
    to: `${basePath}/${path}`,
  });
  const choices = [
    ...sections.map((section) => ({ ...section, to: managedSectionPath(basePath, section.id) })),
    ...(coversOnOffer(quote).length > 0 ? [screen('addOns', 'add-ons')] : []),
    ...(excessAdjustable ? [screen('excess', 'excess')] : []),
  ];
  return (
    <Page
      back={{ text: t('adjustment.toPolicy'), to: basePath }}
      title={t('adjustment.management.title')}
      heading={t('adjustment.management.heading')}
      subheading={t('adjustment.management.intro')}
    >
      <ul className="plain-list card change-choices">
        {choices.map(({ title, summary, to }) => (
          <li key={to} className="spread">
            <div>
              <Link to={to}>{title}</Link>
              <p className="small muted">{summary}</p>
            </div>
            <Icon name="chevron" />
          </li>
        ))}
      </ul>
      <RenewalBlock />
    </Page>
  );
}
