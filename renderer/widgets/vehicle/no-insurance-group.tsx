import type { ReactNode } from 'react';
import { SupportLink } from '../../react/parts/support-link.tsx';
import { useRenderer } from '../../react/renderer-provider.tsx';

export function NoInsuranceGroup(): ReactNode {
  const { translate } = useRenderer().voice;
  return (
    <>
      <span>{translate('errors.vehicle.noInsuranceGroup')}</span> <SupportLink />
    </>
  );
}
