import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { textFor } from '#domain/proposal/state/disclosure.ts';
import { Button, Form, RendererProvider, type ServerError } from '#renderer/react/index.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { problemOf } from '#web/api/client/api-error.ts';
import { useProposalActions } from '#web/api/proposals.ts';
import { FormModal } from '#web/shared/forms/form-modal.tsx';
import { formOf } from '#web/shared/forms/product-forms.ts';
import { useProposalRenderer } from '#web/shared/forms/use-proposal-renderer.ts';
import { showError, showSnackbar } from '#web/shared/messages/messages.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { useSession } from '#web/shared/session/session.ts';
import { Icon } from '#web/ui/icon.tsx';
import { useSite } from '#web/ui/site.ts';

function SaveQuoteModal({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const renderer = useProposalRenderer();
  const { retain } = useProposalActions();
  const { proposal, product, disclosure } = useOpenProposal();
  const { form, wording } = formOf(product, useSite().retrieve.saveForm);
  const email = textFor(disclosure, product.roles.email);
  const answers = useMemo(() => ({ [form.id]: { email } }), [form.id, email]);

  async function submit(data: Answers): Promise<ServerError[] | undefined> {
    try {
      await retain(proposal.proposalCode, data);
      onClose();
      showSnackbar(t('retrieve.save.sent', { email: data.email }));
      return undefined;
    } catch (error) {
      const { status, errors } = problemOf(error) ?? {};
      if (status === 429) {
        const reference = proposal.externalReference;
        return [{ path: '', message: t('retrieve.save.tooMany', { reference }) }];
      }
      if (!errors) showError(error);
      return errors;
    }
  }

  return (
    <FormModal title={wording.heading ?? wording.title} intro={wording.intro} onClose={onClose}>
      <RendererProvider {...renderer}>
        <Form
          formId={form.id}
          answers={answers}
          submitLabel={wording.submit ?? t('retrieve.save.action')}
          onSubmit={submit}
        />
      </RendererProvider>
    </FormModal>
  );
}

/** A customer who is signed in has the quote in their account already. */
export function SaveQuote(): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  if (useSession().signedIn) return null;
  return (
    <div className="spread spread-wrap save-quote">
      <p>{t('retrieve.save.prompt')}</p>
      <Button variant="secondary" layout="small" onClick={() => setOpen(true)}>
        <Icon name="mail" />
        {t('retrieve.save.action')}
      </Button>
      {open && <SaveQuoteModal onClose={() => setOpen(false)} />}
    </div>
  );
}
