import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { formOf } from '#web/shared/forms/product-forms.ts';
import { screenPath, sectionPath } from '#web/shared/navigation/paths.ts';
import { useAnswerRows } from '#web/shared/proposal/answer-rows.ts';
import { coversOnOffer } from '#web/shared/proposal/proposal-details.ts';
import { ChangeLink } from '#web/ui/change-link.tsx';
import type { IconName } from '#web/ui/icon.tsx';
import { IconRow, IconRows } from '#web/ui/lists/icon-row.tsx';
import { Badge } from '#web/ui/notice.tsx';
import { useRenewal } from './use-renewal.ts';

/** The parts of the renewal that the customer may change. */
export function Sections(): ReactNode {
  const { t } = useTranslation();
  const { proposal, product, basePath, when } = useRenewal();
  const open = useAnswerRows().filter(({ isReadOnly }) => !isReadOnly);
  const changeable = proposal.sections.filter(
    ({ id, complete }) =>
      !complete ||
      formOf(product, id).form.repeat ||
      open.some(({ place }) => place.question.formId === id),
  );
  const rows = changeable.map(({ id, complete }) => {
    const { form, wording } = formOf(product, id);
    const icon: IconName = form.change === 'PROFILE_DISCLOSURE' ? 'person' : 'vehicle';
    const to =
      id === product.beforeWeBegin
        ? `${screenPath(basePath, 'eligibility')}?return=quote`
        : sectionPath(basePath, id, 'quote');
    return { title: wording.title, icon, to, complete };
  });
  const addOns = {
    title: t('addOns.title'),
    icon: 'plus',
    to: `${screenPath(basePath, 'addOns')}?return=quote`,
    complete: true,
  } as const;
  return (
    <section className="stack">
      <h2>{t('renewal.details.heading')}</h2>
      <p className="muted">{t('renewal.details.text', when)}</p>
      <IconRows>
        {[...rows, ...(coversOnOffer(proposal.quote).length > 0 ? [addOns] : [])].map(
          ({ title, icon, to, complete }) => (
            <IconRow
              key={to}
              icon={icon}
              title={title}
              actions={<ChangeLink what={title} to={to} />}
            >
              {!complete && <Badge tone="warning">{t('renewal.details.incomplete')}</Badge>}
            </IconRow>
          ),
        )}
      </IconRows>
      <p>
        <Link to={screenPath(basePath, 'summary')}>{t('renewal.details.all')}</Link>
      </p>
    </section>
  );
}
