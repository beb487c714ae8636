import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import type { PriceExplanation } from '#schemas/generated/api.ts';
import { usePriceExplanations, type Priced } from '#web/api/admin.ts';
import { PendingPage } from '#web/shared/messages/failure-page.tsx';
import { adminPath } from '#web/shared/navigation/paths.ts';
import { Notice } from '#web/ui/notice.tsx';
import { Page } from '#web/ui/page.tsx';
import { useFormatters } from '#web/ui/words/use-formatters.ts';
import { LineTable } from './line-table.tsx';
import './price.css';

interface WorkingProps {
  price: PriceExplanation;
  /** The price before this one. Steps that differ from it are marked. */
  earlier?: PriceExplanation;
}

function Working({ price, earlier }: WorkingProps): ReactNode {
  const { t } = useTranslation();
  const { day } = useFormatters();
  const { file, edition, taxPercent: percent, differs, lines } = price;
  return (
    <div className="stack">
      {differs && <Notice tone="warning">{t('admin.price.differs')}</Notice>}
      {lines.map((line) => (
        <LineTable
          key={line.id}
          line={line}
          file={file}
          earlier={earlier?.lines.find(({ id }) => id === line.id)}
        />
      ))}
      <p className="small muted">
        {t('admin.price.tax', { percent })}{' '}
        {edition && t('admin.price.edition', { date: day(edition) })}
      </p>
    </div>
  );
}

export function PricePage({ of }: { of: Priced }): ReactNode {
  const { t } = useTranslation();
  const { day } = useFormatters();
  const { id = '' } = useParams();
  const { data: prices, error } = usePriceExplanations(of, id);
  if (!prices) return <PendingPage error={error} />;
  const titleOf = ({ effectiveAt = '' }: PriceExplanation, index: number): string =>
    of === 'change' && index === 0
      ? t('admin.price.before')
      : t(index === 0 ? 'admin.price.first' : 'admin.price.from', { date: day(effectiveAt) });
  const sections = prices.map((price, index) =>
    prices.length === 1 ? (
      <Working key={index} price={price} />
    ) : (
      <details key={index} className="price-version" open={index === prices.length - 1}>
        <summary>{titleOf(price, index)}</summary>
        <Working price={price} earlier={prices[index - 1]} />
      </details>
    ),
  );
  return (
    <Page
      back={{ text: t('admin.bar.customer'), to: `${adminPath}/customer` }}
      heading={t(`admin.price.heading.${of}`)}
      subheading={t(prices.length > 0 ? 'admin.price.intro' : 'admin.price.none')}
    >
      <div className="stack stack-loose">{sections.toReversed()}</div>
    </Page>
  );
}
