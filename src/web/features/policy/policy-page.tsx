import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useParams } from 'react-router-dom';
import { answerFor, disclosureOf } from '#domain/proposal/disclosure.ts';
import { valueAt } from '#renderer/engine/data.ts';
import { describeVehicle } from '#renderer/widgets/vehicle/definition.ts';
import { usePolicy, usePolicyProduct } from '#web/api/policies.ts';
import { FailurePage } from '#web/app/failure-page.tsx';
import { homePath } from '#web/app/paths.ts';
import { Page } from '#web/ui/page.tsx';
import { PageSkeleton } from '#web/ui/skeleton.tsx';
import { PolicyDetails } from './policy-details.tsx';
import { PolicyDocuments } from './policy-documents.tsx';

export default function PolicyPage(): ReactNode {
  const { t } = useTranslation();
  const { policyId = '' } = useParams();
  const { data: policy, error } = usePolicy(policyId);
  const { data: product, error: productError } = usePolicyProduct(policy ?? undefined);
  if (policy === null) return <Navigate to={homePath} replace />;
  if (!policy || !product) {
    return error || productError ? <FailurePage error={error ?? productError} /> : <PageSkeleton />;
  }

  const vehicle = answerFor(disclosureOf(policy.currentPolicyVersion.quote), product.roles.vehicle);
  return (
    <Page
      back={{ text: t('policy.back'), to: homePath }}
      title={t('policy.title')}
      upperHeader={t('policy.title')}
      heading={describeVehicle(valueAt(vehicle, ['specification']))}
    >
      <div className="stack stack-loose">
        <PolicyDetails policy={policy} product={product} />
        <PolicyDocuments policy={policy} />
      </div>
    </Page>
  );
}
