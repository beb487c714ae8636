import type { ReactNode } from 'react';
import { useRenderer } from '../../react/renderer-provider.tsx';
import { SupportLink } from '../../react/support-link.tsx';

export function NoInsuranceGroup(): ReactNode {
  const { translate } = useRenderer().voice;
  return (
    <>
      <span>{translate('errors.vehicle.noInsuranceGroup')}</span> <SupportLink />
    </>
  );
}
