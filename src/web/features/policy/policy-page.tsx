import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Outlet } from 'react-router-dom';
import { answerFor, disclosureOf } from '#domain/proposal/disclosure.ts';
import { valueAt } from '#renderer/engine/data.ts';
import { describeVehicle } from '#renderer/widgets/vehicle/definition.ts';
import { useOpenPolicy } from '#web/app/open-policy.tsx';
import { homePath } from '#web/app/paths.ts';
import { Page } from '#web/ui/page.tsx';

export default function PolicyPage(): ReactNode {
  const { t } = useTranslation();
  const { policy, product } = useOpenPolicy();
  const vehicle = answerFor(disclosureOf(policy.currentPolicyVersion.quote), product.roles.vehicle);
  return (
    <Page
      back={{ text: t('policy.back'), to: homePath }}
      title={t('policy.title')}
      upperHeader={t('policy.title')}
      heading={describeVehicle(valueAt(vehicle, ['specification']))}
    >
      <div className="stack stack-loose">
        <Outlet />
      </div>
    </Page>
  );
}
