import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Form, RendererProvider, type ServerError } from '#renderer/react/index.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { problemOf } from '#web/api/client/api-error.ts';
import { useOpeningProduct, type Product } from '#web/api/products.ts';
import { formOf } from '#web/shared/forms/product-forms.ts';
import { useProductRenderer } from '#web/shared/forms/use-proposal-renderer.ts';
import { Notice } from '#web/ui/notice.tsx';
import { useSite } from '#web/ui/site.ts';
import { useFormatters } from '#web/ui/words/use-formatters.ts';
import { FormModal } from '../forms/form-modal.tsx';
import { describeFailure } from './phone-payment-failure.ts';

interface PhonePaymentProps {
  schemeCode: string;
  /** In pence. */
  amount: number;
  /** Is given the form's answers, and the `amount` that its button showed. */
  pay: (card: Answers) => Promise<void>;
  /** For a failure that is not the card's, after the modal has closed. */
  onError: (error: unknown) => Promise<unknown> | void;
  onClose: () => void;
}

const unanswered = {};

function CardForm(props: PhonePaymentProps & { product: Product }): ReactNode {
  const { product, pay, onError, onClose } = props;
  const { t } = useTranslation();
  const { money } = useFormatters();
  const { today, sandbox } = useSite();
  const renderer = useProductRenderer(product, today);
  const { form, wording } = formOf(product, product.phonePayment);
  // Held, so that the button's sum never changes without a word.
  const [amount, setAmount] = useState(props.amount);
  const [failure, setFailure] = useState<string>();
  const [isCharging, setCharging] = useState(false);

  async function submit(card: Answers): Promise<ServerError[] | undefined> {
    setFailure(undefined);
    setCharging(true);
    try {
      await pay({ ...card, amount });
      onClose();
    } catch (error) {
      const { errors, amountDue } = problemOf(error) ?? {};
      if (errors) return errors;
      if (amountDue !== undefined) {
        setAmount(amountDue);
        setFailure(t('phonePayment.amountChanged', { was: money(amount), now: money(amountDue) }));
        return undefined;
      }
      const message = describeFailure(error, t);
      setFailure(message);
      if (message) return undefined;
      onClose();
      await onError(error);
    } finally {
      setCharging(false);
    }
    return undefined;
  }

  return (
    <FormModal title={wording.title} onClose={() => isCharging || onClose()}>
      {failure && (
        <div ref={(alert) => alert?.scrollIntoView({ block: 'nearest' })}>
          <Notice tone="error">{failure}</Notice>
        </div>
      )}
      {sandbox && (
        <a href="/sandbox/card-tokens" target="_blank">
          {t('phonePayment.sandbox')}
        </a>
      )}
      <RendererProvider {...renderer}>
        <Form
          formId={form.id}
          answers={unanswered}
          submitLabel={t('phonePayment.submit', { amount: money(amount) })}
          onSubmit={submit}
        />
      </RendererProvider>
    </FormModal>
  );
}

/** An admin takes a card by its token. The form is today's, whatever a policy was sold under. */
export function PhonePaymentModal(props: PhonePaymentProps): ReactNode {
  const { data: product } = useOpeningProduct(props.schemeCode);
  return product && <CardForm {...props} product={product} />;
}
