import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatPence } from '#foundation/format.ts';
import { HelpLink } from '#renderer/react/index.ts';
import type { CoverContent, CoverOption, Quote } from '#schemas/generated/api.ts';
import { contentUrl } from '#web/api/content.ts';
import { useWithLimit } from '#web/shared/proposal/use-with-limit.ts';
import { useSite } from '#web/ui/site.ts';
import { ProtectionTables } from './protection-tables.tsx';
import { usePer } from './use-per.ts';
import './add-on-card.css';

interface AddOnCardProps {
  quote: Quote;
  offer: CoverOption;
  cover: CoverContent;
  chosen?: boolean;
  invalid?: boolean;
  figures?: ReactNode;
  /** The choice. */
  children: ReactNode;
}

/** An optional cover, with its price and what must be said wherever it is offered. */
export function AddOnCard(props: AddOnCardProps): ReactNode {
  const { quote, offer, cover, chosen, invalid, figures, children } = props;
  const { t } = useTranslation();
  const perIn = usePer();
  const { formats, contentBaseUrl } = useSite();
  const titleId = useId();
  const withLimit = useWithLimit(quote);
  const { title, summary, notes, path } = cover;
  return (
    <section
      className="card stack add-on"
      aria-labelledby={titleId}
      data-chosen={chosen || undefined}
      data-invalid={invalid || undefined}
    >
      <div className="spread spread-wrap add-on-header">
        <h2 id={titleId}>{withLimit(offer.coverGroup, title)}</h2>
        <p className="add-on-price">
          <strong>{t('addOns.extra', { amount: formatPence(offer.premium ?? 0, formats) })}</strong>{' '}
          {perIn(quote)}
        </p>
      </div>
      <div>
        <p className="muted">{summary}</p>
        {path && (
          <HelpLink url={contentUrl(contentBaseUrl, path)} label={t('addOns.explain', { title })} />
        )}
      </div>
      {figures}
      {notes && (
        <ul className="bullets small">
          {notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
      {offer.protection && <ProtectionTables rows={offer.protection} />}
      {children}
    </section>
  );
}
