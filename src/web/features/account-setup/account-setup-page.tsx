import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router-dom';
import type { AccountValidation } from '#schemas/generated/api.ts';
import { useApi } from '#web/api/client.ts';
import { useOpenProposal } from '#web/app/open-proposal.tsx';
import { screenPath } from '#web/app/paths.ts';
import { formOf } from '#web/app/product-forms.ts';
import { coversOnOffer } from '#web/app/proposal-details.ts';
import { ProposalForm } from '#web/app/proposal-form.tsx';
import { useSession } from '#web/app/session.ts';
import { usePurchase } from '#web/app/use-purchase.tsx';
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
      const { validationStatus } = await api.json<AccountValidation>(
        '/policyholder/validateAccount',
        {
          method: 'POST',
          body: { source: proposal.proposalCode },
        },
      );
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
