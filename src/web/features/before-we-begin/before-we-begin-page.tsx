import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router-dom';
import { formOf } from '#web/shared/forms/product-forms.ts';
import { homePath, returnPathOf } from '#web/shared/navigation/paths.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { ProposalForm } from '#web/shared/proposal/proposal-form.tsx';
import { TickList } from '#web/ui/lists/tick-list.tsx';
import { Page } from '#web/ui/page.tsx';

export default function BeforeWeBeginPage(): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { product, scheme, basePath } = useOpenProposal();
  const { form, wording } = formOf(product, product.beforeWeBegin);
  const { search, hash } = useLocation();
  const returnPath = returnPathOf(basePath, search, hash);
  return (
    <Page
      back={{
        text: t(returnPath ? 'disclosure.back' : 'shell.menu.home'),
        to: returnPath ?? homePath,
      }}
      upperHeader={scheme.name}
      heading={wording.heading ?? wording.title}
      subheading={wording.intro}
    >
      <div className="stack stack-loose">
        <section className="card stack">
          <h2 className="card-heading">{t('disclosure.eligibility')}</h2>
          <TickList items={product.eligibility} />
        </section>
        <ProposalForm
          formId={form.id}
          submitLabel={returnPath && t('disclosure.update')}
          onSaved={() => navigate(returnPath ?? `${basePath}/disclosure`)}
        />
      </div>
    </Page>
  );
}
