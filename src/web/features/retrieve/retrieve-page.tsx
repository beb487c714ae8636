import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useNavigate, useParams } from 'react-router-dom';
import { Button, Form, RendererProvider } from '#renderer/react/index.ts';
import type { BackBookPage } from '#schemas/generated/api.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { useOpeningProduct, type Product } from '#web/api/products.ts';
import { useProposalActions, useProposalsCalled } from '#web/api/proposals.ts';
import { formOf } from '#web/shared/forms/product-forms.ts';
import { useProductRenderer } from '#web/shared/forms/use-proposal-renderer.ts';
import { PendingPage } from '#web/shared/messages/failure-page.tsx';
import { homePath, policyPath, proposalPath, retrievePath } from '#web/shared/navigation/paths.ts';
import { useSession } from '#web/shared/session/session.ts';
import { Page } from '#web/ui/page.tsx';
import { schemeOf, useSite } from '#web/ui/site.ts';
import { RetrieveFailure } from './retrieve-failure.tsx';

interface RetrievePageProps {
  book?: BackBookPage;
}

const noAnswers = {};

function withoutReferenceBox(product: Product): Product {
  const forms = product.forms.map((form) => ({
    ...form,
    inputs: form.inputs.filter(({ name }) => name !== 'externalReference'),
  }));
  return { ...product, forms };
}

function RetrieveForm({ book, product }: RetrievePageProps & { product: Product }): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const navigate = useNavigate();
  const { retrieve } = useProposalActions();
  const { externalReference } = useParams();
  const asked = useMemo(
    () => (externalReference ? withoutReferenceBox(product) : product),
    [product, externalReference],
  );
  const renderer = useProductRenderer(asked, site.today);
  const { form, wording } = formOf(product, (book ?? site.retrieve).form);
  const [failure, setFailure] = useState<unknown>();

  async function submit(data: Answers): Promise<void> {
    try {
      const given = { externalReference, brand: site.brand, backBookId: book?.id };
      const proposal = await retrieve({ ...given, ...data });
      await navigate(proposalPath(schemeOf(site, proposal.schemeCode), proposal));
    } catch (error) {
      setFailure(error);
    }
  }

  return (
    <Page
      variant="narrow"
      back={{ text: t('shell.menu.home'), to: homePath }}
      title={wording.title}
      upperHeader={externalReference && t('quote.reference', { reference: externalReference })}
      heading={wording.heading ?? wording.title}
      subheading={wording.intro}
    >
      <div className="stack stack-loose">
        {failure !== undefined && <RetrieveFailure error={failure} />}
        <RendererProvider {...renderer}>
          <Form
            formId={form.id}
            answers={noAnswers}
            submitLabel={wording.submit ?? t('retrieve.action')}
            actions={
              externalReference && (
                <Button variant="text" component={Link} to={retrievePath}>
                  {t('retrieve.anotherReference')}
                </Button>
              )
            }
            onSubmit={submit}
          />
        </RendererProvider>
      </div>
    </Page>
  );
}

export function RetrievePage({ book }: RetrievePageProps): ReactNode {
  // Every scheme carries all of the brand's forms.
  const site = useSite();
  const [first] = site.schemes;
  const { signedIn } = useSession();
  const { data: product, error } = useOpeningProduct(book?.scheme ?? first?.schemeCode ?? '');
  const { data: own, isLoading } = useProposalsCalled(useParams().externalReference);
  // A link needs no details from someone who holds its quote already.
  const held = own?.find(({ policyId }) => !policyId) ?? own?.[0];
  if (held) {
    const scheme = schemeOf(site, held.schemeCode);
    const to =
      signedIn && held.policyId ? policyPath(scheme, held.policyId) : proposalPath(scheme, held);
    return <Navigate to={to} replace />;
  }
  if (product && !isLoading) return <RetrieveForm book={book} product={product} />;
  return <PendingPage error={error} />;
}
