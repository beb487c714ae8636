import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatPence } from '#renderer/engine/format.ts';
import { useSite } from '#web/ui/site.ts';
import { useOpenProposal } from './open-proposal.tsx';
import { PriceCard } from './price-card.tsx';
import { activeScheduleOf } from './proposal-details.ts';
import './with-price.css';

function PriceBar({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const { formats } = useSite();
  const { type, totals } = activeScheduleOf(useOpenProposal().proposal.quote);
  return (
    <div className="price-bar">
      <p>
        <strong>{formatPence(totals.discountedAmount, formats)}</strong>{' '}
        {t(`quote.schedules.${type}.per`)}
      </p>
      {children}
    </div>
  );
}

interface WithPriceProps {
  /** On a small screen the price comes before the rest, not after it. */
  priceFirst?: boolean;
  /** The way on, which stays in view at the foot of the screen. */
  action?: ReactNode;
  children: ReactNode;
}

/** The body of a wide page, with the open proposal's price beside it. */
export function WithPrice({ priceFirst, action, children }: WithPriceProps): ReactNode {
  return (
    <div className="with-price">
      {priceFirst && <PriceCard />}
      <div className="with-price-main">
        {children}
        {action && <PriceBar>{action}</PriceBar>}
      </div>
      {!priceFirst && <PriceCard />}
    </div>
  );
}
