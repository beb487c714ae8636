import type { ReactNode } from 'react';
import type { Field } from '../../react/field.ts';
import { valueAt } from '../../engine/data.ts';
import { ChangeOrConfirm } from '../../react/controls/change-or-confirm.tsx';
import { useRenderer } from '../../react/renderer-provider.tsx';
import { describeVehicle } from './definition.ts';
import { vehicleDetails } from './details.ts';
import { VehicleLists } from './lists.tsx';

export function VehicleControl(field: Field): ReactNode {
  const { translate } = useRenderer().voice;
  const specification = valueAt(field.typed, ['specification']);
  return (
    <ChangeOrConfirm
      field={field}
      isSet={specification !== undefined}
      title={describeVehicle(specification)}
      detail={vehicleDetails(specification, translate)}
      search={({ confirm }) => (
        <VehicleLists
          field={field}
          onConfirm={(chosen) => confirm({ specification: chosen, regLookup: false })}
        />
      )}
    />
  );
}
