import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { regularPayment } from '#domain/credit/payments.ts';
import type { PaymentSchedule } from '#schemas/generated/api.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { activeScheduleOf } from '#web/shared/proposal/proposal-details.ts';
import { HandoverNotice } from '#web/shared/proposal/upgrade/handover-notice.tsx';
import { useFormatters } from '#web/ui/words/use-formatters.ts';
import { PriceCard } from './price-card.tsx';
import { PriceNote } from './price-note.tsx';
import { useScheduleChoice } from './schedule-choice.ts';
import './with-price.css';

function PriceBar(props: { schedule: PaymentSchedule; children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormatters();
  const { type } = props.schedule;
  return (
    <div className="price-bar">
      <p>
        <strong>{money(regularPayment(props.schedule))}</strong> {t(`quote.schedules.${type}.per`)}
      </p>
      <PriceNote schedule={props.schedule} className="price-bar-note" />
      {props.children}
    </div>
  );
}

interface WithPriceProps {
  /** On a small screen the price comes before the rest, not after it. */
  priceFirst?: boolean;
  /** The customer may choose how to pay here. The page's way on must then save that. */
  choosesSchedule?: boolean;
  /** The way on, which stays in view at the foot of the screen. */
  action?: ReactNode;
  children: ReactNode;
}

/** The body of a wide page, with the open proposal's price beside it. */
export function WithPrice(props: WithPriceProps): ReactNode {
  const { priceFirst, choosesSchedule, action, children } = props;
  const { quote, handover } = useOpenProposal().proposal;
  const choice = useScheduleChoice();
  const schedule = choosesSchedule ? choice.schedule : activeScheduleOf(quote);
  const card = (
    <PriceCard schedule={schedule} onChoose={choosesSchedule ? choice.choose : undefined} />
  );
  return (
    <div className="stack stack-loose">
      <HandoverNotice handover={handover} />
      <div className="with-price">
        {priceFirst && card}
        <div className="with-price-main">
          {children}
          {action && <PriceBar schedule={schedule}>{action}</PriceBar>}
        </div>
        {!priceFirst && card}
      </div>
    </div>
  );
}
