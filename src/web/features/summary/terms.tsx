import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router-dom';
import { feesToPay, regularPayment } from '#domain/credit/payments.ts';
import { textFor } from '#domain/proposal/state/disclosure.ts';
import type { Proposal } from '#schemas/generated/api.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { useCheckout } from '#web/api/purchase.ts';
import { formOf } from '#web/shared/forms/product-forms.ts';
import { wantedCheckoutMethod } from '#web/shared/payment/checkout-method.ts';
import { failedVerification, type Obstacle } from '#web/shared/payment/obstacles.ts';
import { usePurchase } from '#web/shared/payment/use-purchase.tsx';
import { PriceNote } from '#web/shared/pricing/price-note.tsx';
import { useScheduleChoice } from '#web/shared/pricing/schedule-choice.ts';
import { ChecklistForm } from '#web/shared/proposal/checklist-form.tsx';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { ProductDocuments } from '#web/shared/proposal/product-documents.tsx';
import { activeScheduleOf } from '#web/shared/proposal/proposal-details.ts';
import { useFormatters } from '#web/ui/words/use-formatters.ts';
import { MissingRegistration } from './missing-registration.tsx';

function priceOf({ status, quote }: Proposal): number | undefined {
  return status === 'QUOTE' ? regularPayment(activeScheduleOf(quote)) : undefined;
}

/** The checklist, and all that stands between accepting it and the checkout. */
export function Terms(): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const location = useLocation();
  const { money } = useFormatters();
  const { proposal, product, disclosure } = useOpenProposal();
  const { schedule, saveSchedule } = useScheduleChoice();
  const shownPrice = regularPayment(schedule);
  const fees = feesToPay(proposal.quote.fees);
  const purchase = usePurchase();
  const { data: checkout } = useCheckout(proposal, wantedCheckoutMethod());
  // The ticked boxes, held while the registration is asked for.
  const [ticked, setTicked] = useState<Answers>();
  const { form, wording } = formOf(product, product.termsChecklist);
  const bindsAtOnce = schedule.active && checkout?.bindsAtOnce && !checkout.disabled;

  async function passChecks(): Promise<Obstacle | void> {
    // A Change link may have altered who was checked. If not, the earlier verdict stands.
    const { isClear, review } = await purchase.checkIdentity();
    if (!isClear) return { kind: 'identity', review };
    const verification = await purchase.verify();
    if (!verification.isClear) return failedVerification(verification);
    await purchase.openAccount();
    await (bindsAtOnce ? purchase.bind(checkout.method, 0) : purchase.goTo('checkout'));
  }

  const sayChanged = (): void =>
    void navigate(location.pathname, { state: 'changed', replace: true });

  const accept = (data: Answers): Promise<void> =>
    purchase.attempt(async () => {
      const saved = await saveSchedule();
      if (priceOf(saved) !== shownPrice) return sayChanged();
      await purchase.acceptTerms({ revision: saved.revision, data });
      return textFor(disclosure, product.roles.registration) ? passChecks() : setTicked(data);
    });

  /** The registration makes a new revision. The ticks hold for it only at the price that was shown. */
  async function acceptWithRegistration(data: Answers, saved: Proposal): Promise<void> {
    await purchase.attempt(async () => {
      if (priceOf(saved) !== shownPrice) return sayChanged();
      await purchase.acceptTerms({ revision: saved.revision, data });
      return passChecks();
    });
    setTicked(undefined);
  }

  return (
    <section className="stack compact-form">
      <h2>{wording.heading ?? wording.title}</h2>
      <p>
        {t('summary.price', {
          amount: money(shownPrice),
          per: t(`quote.schedules.${schedule.type}.per`),
        })}{' '}
        <PriceNote schedule={schedule} sentence />
        {fees > 0 && ` ${t('charges.plus', { amount: money(fees) })}`}
      </p>
      {wording.intro && <p className="muted">{wording.intro}</p>}
      <ProductDocuments proposal={proposal} />
      <ChecklistForm
        key={`${location.key} ${shownPrice}`}
        formId={form.id}
        submitLabel={bindsAtOnce ? t('checkout.buy') : undefined}
        onSubmit={accept}
      />
      {ticked && (
        <MissingRegistration
          onSaved={(saved) => acceptWithRegistration(ticked, saved)}
          onClose={() => setTicked(undefined)}
        />
      )}
      {purchase.modal}
    </section>
  );
}
