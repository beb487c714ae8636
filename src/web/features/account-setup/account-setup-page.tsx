import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router-dom';
import { useApi } from '#web/api/client/client.ts';
import { formOf } from '#web/shared/forms/product-forms.ts';
import { screenPath } from '#web/shared/navigation/paths.ts';
import { usePurchase } from '#web/shared/payment/use-purchase.tsx';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { coversOnOffer } from '#web/shared/proposal/proposal-details.ts';
import { ProposalForm } from '#web/shared/proposal/proposal-form.tsx';
import { useSession } from '#web/shared/session/session.ts';
import { Page } from '#web/ui/page.tsx';

export default function AccountSetupPage(): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const { signedIn } = useSession();
  const { proposal, product, basePath } = useOpenProposal();
  const { attempt, goTo, modal } = usePurchase();
  const { form, wording } = formOf(product, product.accountSetup);
  const previous = coversOnOffer(proposal.quote).length > 0 ? 'addOns' : 'quote';

  const validate = (): Promise<void> =>
    attempt(async () => {
      const { validationStatus } = await api.post('/api/policyholder/validateAccount', {
        body: { source: proposal.proposalCode },
      });
      return validationStatus === 'OK' ? goTo('summary') : { kind: 'conflict' };
    });

  if (signedIn) return <Navigate to={screenPath(basePath, 'summary')} replace />;
  return (
    <Page
      back={{ text: t('disclosure.back'), to: screenPath(basePath, previous) }}
      title={wording.title}
      heading={wording.heading ?? wording.title}
      subheading={wording.intro}
    >
      <ProposalForm formId={form.id} onSaved={validate} />
      {modal}
    </Page>
  );
}
