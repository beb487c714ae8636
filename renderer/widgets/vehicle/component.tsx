import type { ReactNode } from 'react';
import { valueAt } from '#foundation/data.ts';
import { ChangeOrConfirm } from '../../react/controls/change-or-confirm.tsx';
import { LinkButton, LookupStatus } from '../../react/controls/lookup-status.tsx';
import type { Field } from '../../react/field.ts';
import { useRenderer } from '../../react/renderer-provider.tsx';
import { legend, type WidgetComponent } from '../components.ts';
import { describeVehicle } from './definition.ts';
import { vehicleDetails } from './details.ts';
import { VehicleLists } from './lists.tsx';
import { usePlateQuestion } from './use-plate-question.ts';

function VehicleControl(field: Field): ReactNode {
  const { translate } = useRenderer().voice;
  const specification = valueAt(field.typed, ['specification']);
  const { onChosen, asked } = usePlateQuestion(field);
  return (
    <>
      <ChangeOrConfirm
        field={field}
        isSet={specification !== undefined}
        title={describeVehicle(specification)}
        detail={vehicleDetails(specification, translate)}
        search={({ confirm }) => (
          <VehicleLists
            field={field}
            onConfirm={(chosen) => {
              const car = { specification: chosen, regLookup: false };
              onChosen(car);
              confirm(car);
            }}
          />
        )}
      />
      <LookupStatus>
        {asked && (
          <>
            <span>{translate('form.vehicle.plate.question', { plate: asked.plate })}</span>{' '}
            <LinkButton onClick={asked.enter}>{translate('form.vehicle.plate.enter')}</LinkButton>{' '}
            <LinkButton onClick={asked.keep}>
              {translate('form.vehicle.plate.keep', { plate: asked.plate })}
            </LinkButton>
          </>
        )}
      </LookupStatus>
    </>
  );
}

export const component: WidgetComponent = { Control: VehicleControl, caption: legend };
