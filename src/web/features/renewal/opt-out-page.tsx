import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Button, Form, RendererProvider } from '#renderer/react/index.ts';
import type { Answers } from '#schemas/generated/config.ts';
import type { Product } from '#web/api/products.ts';
import { reasonInputs, reasonOf, reasonValidators } from '#web/shared/forms/reason-question.ts';
import { useProductRenderer } from '#web/shared/forms/use-proposal-renderer.ts';
import { useRenewalChoice } from '#web/shared/policy/use-renewal-choice.ts';
import { showError, showSnackbar } from '#web/shared/session/messages.ts';
import { Page } from '#web/ui/page.tsx';
import { useRenewal } from './use-renewal.ts';

const formId = 'opt-out';
const answers = { [formId]: {} };

export default function OptOutPage(): ReactNode {
  const { t } = useTranslation();
  const { proposal, product, basePath, notice, source, when, frame } = useRenewal();
  const choose = useRenewalChoice(source.policyId);
  const reasons = notice.optOutReasons;
  const asked = useMemo((): Product => {
    const options = Object.fromEntries(reasons.map(({ code, text }) => [code, text]));
    const questions = {
      reason: { label: t('renewal.optOut.reason'), options },
      details: {
        label: t('cancellation.questions.details'),
        placeholder: t('cancellation.questions.detailsPlaceholder'),
      },
    };
    return {
      ...product,
      sections: [{ id: formId, inputs: reasonInputs(Object.keys(options)) }],
      forms: [],
      validators: reasonValidators(formId),
      wording: { [formId]: { title: t('renewal.leave.action'), questions } },
    };
  }, [product, reasons, t]);
  const renderer = useProductRenderer(asked, proposal.today);

  // A renewal that is opted out of has no screens, so its routes then lead home.
  const submit = (given: Answers): Promise<void> =>
    choose(false, reasonOf(given)).then((isDone) => {
      if (isDone) showSnackbar(t('renewal.optOut.done'));
    }, showError);

  return (
    <Page
      {...frame}
      back={{ text: t('renewal.backToRenewal'), to: basePath }}
      heading={t('renewal.leave.action')}
      subheading={t('renewal.optOut.intro', when)}
    >
      <RendererProvider {...renderer}>
        <Form
          formId={formId}
          answers={answers}
          submitLabel={t('renewal.optOut.submit')}
          actions={
            <Button variant="text" component={Link} to={basePath}>
              {t('renewal.optOut.keep')}
            </Button>
          }
          onSubmit={submit}
        />
      </RendererProvider>
    </Page>
  );
}
