import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/react/index.ts';
import type { Checkout, PaymentMethod } from '#schemas/generated/api.ts';
import { useAction } from '#web/shared/messages/use-action.ts';
import { useViewer } from '#web/shared/session/session.ts';
import { Notice } from '#web/ui/notice.tsx';

function useMethodWords(method: PaymentMethod): string {
  const { t } = useTranslation();
  const { type, bankName: bank, accountHolderName: name, accountNumberEnding, last4 } = method;
  const ending = accountNumberEnding ?? last4;
  return t(
    name && type === 'BACS_DEBIT'
      ? 'checkout.saved.BACS_DEBIT.named'
      : `checkout.saved.${type}.text`,
    { name, bank, ending },
  );
}

function InUse({
  method,
  onAnother,
}: {
  method: PaymentMethod;
  onAnother: () => Promise<void>;
}): ReactNode {
  const { t } = useTranslation();
  const { admin } = useViewer();
  const another = useAction(onAnother);
  return (
    <Notice tone="success" heading={t(`checkout.saved.${method.type}.title`)}>
      <p>{useMethodWords(method)}</p>
      {!admin && (
        <button className="link-button" onClick={() => another.run()}>
          {t(`checkout.saved.${method.type}.another`)}
        </button>
      )}
    </Notice>
  );
}

function Other({
  method,
  onChoose,
}: {
  method: PaymentMethod;
  onChoose: (id: string) => Promise<void>;
}): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const choose = useAction(() => onChoose(method.paymentMethodId ?? ''));
  return (
    <li className="spread spread-wrap">
      <p id={id}>{useMethodWords(method)}</p>
      <Button
        variant="secondary"
        loading={choose.pending}
        aria-describedby={id}
        onClick={() => choose.run()}
      >
        {t(`checkout.saved.${method.type}.use`)}
      </Button>
    </li>
  );
}

interface SavedMethodsProps {
  checkout: Checkout;
  /** Leaves for the provider's page, to set up a new one. */
  onAnother: () => Promise<void>;
  onChoose: (paymentMethodId: string) => Promise<void>;
}

/** Whose money will pay, and the ways to change that. */
export function SavedMethods({ checkout, onAnother, onChoose }: SavedMethodsProps): ReactNode {
  const { t } = useTranslation();
  const { paymentMethod: method, otherPaymentMethods: others = [], needsCard } = checkout;
  // A card that pays today takes the place of any that was saved.
  const isUsed = method && !(method.type === 'CARD' && needsCard);
  return (
    <>
      {isUsed && <InUse method={method} onAnother={onAnother} />}
      {others[0] && !(checkout.bindsAtOnce && !method) && (
        <section className="card saved-methods">
          <h2 className="card-heading">{t(`checkout.saved.${others[0].type}.others`)}</h2>
          <ul className="plain-list">
            {others.map((other) => (
              <Other key={other.paymentMethodId} method={other} onChoose={onChoose} />
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
