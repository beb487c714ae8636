import type { ReactNode } from 'react';
import { partsOf } from '#foundation/calendar.ts';
import type { VehicleSpecification } from '#schemas/generated/answers.ts';
import { LookupStatus } from '../../react/controls/lookup-status.tsx';
import { Part } from '../../react/controls/part.tsx';
import { countFrom, plainOptions, Select } from '../../react/controls/select.tsx';
import { Tiles } from '../../react/controls/tiles.tsx';
import { useNote } from '../../react/draft/context.ts';
import type { Field } from '../../react/field.ts';
import { Button } from '../../react/parts/button.tsx';
import { useRenderer } from '../../react/renderer-provider.tsx';
import { earliestYearOf } from './definition.ts';
import { vehicleDetails } from './details.ts';
import { NoInsuranceGroup } from './no-insurance-group.tsx';
import { useCatalogue } from './use-catalogue.ts';

interface VehicleListsProps {
  field: Field;
  onConfirm: (specification: VehicleSpecification) => void;
}

export function VehicleLists({ field, onConfirm }: VehicleListsProps): ReactNode {
  const { environment, voice } = useRenderer();
  const { translate } = voice;
  const [year, setYear] = useNote(field.place, 'year');
  const steps = useCatalogue(field.place, year);
  const { make, model, trim } = steps;
  const years = countFrom(partsOf(environment.context.today).year, earliestYearOf(field.input));
  const lists = {
    year: { matches: years, chosen: year, choose: setYear, status: 'done' },
    make,
    model,
  };
  const failed = Object.values(steps).find(({ status }) => status === 'failed');
  const [empty] =
    Object.entries(steps).find(([, step]) => step.status === 'done' && step.matches.length === 0) ??
    [];
  const vehicle = trim.chosen;
  const isUninsurable = vehicle !== undefined && vehicle.insuranceGroup === undefined;

  return (
    <div className="cf-vehicle">
      <div className="cf-vehicle-lists">
        {Object.entries(lists).map(([part, { matches, chosen = '', choose, status }]) => (
          <Part key={part} id={`${field.id}-${part}`} label={translate(`form.vehicle.${part}`)}>
            <Select
              id={`${field.id}-${part}`}
              options={plainOptions(matches)}
              value={chosen}
              placeholder={translate(
                status === 'waiting' ? 'form.lookup.loading' : 'form.chooseBriefly',
              )}
              disabled={status === 'idle'}
              aria-invalid={(field.invalid && chosen === '' && status !== 'idle') || undefined}
              onChange={choose}
            />
          </Part>
        ))}
      </div>
      {trim.matches.length > 0 && (
        <fieldset className="cf-level">
          <legend>{translate('form.vehicle.trim')}</legend>
          <Tiles
            name={`${field.id}-trim`}
            options={trim.matches.map((match) => ({
              value: match.vehicleCode,
              text: match.trim ?? translate('form.vehicle.noTrim'),
              detail: match.trim && vehicleDetails(match, translate),
            }))}
            value={vehicle?.vehicleCode ?? ''}
            invalid={field.invalid && !vehicle}
            onChange={trim.choose}
          />
        </fieldset>
      )}
      <LookupStatus
        onRetry={failed?.retry}
        announcement={
          trim.matches.length > 0
            ? translate('form.lookup.matches', { count: trim.matches.length })
            : undefined
        }
      >
        {isUninsurable ? (
          <NoInsuranceGroup />
        ) : (
          empty && translate(`form.vehicle.none.${empty}`, { year })
        )}
      </LookupStatus>
      {year !== '' && (
        <div className="cf-step-actions">
          <Button
            id={vehicle && `${field.id}-confirm`}
            disabled={!vehicle?.vehicleCode || isUninsurable}
            onClick={() => vehicle && onConfirm(vehicle)}
          >
            {translate('form.vehicle.confirm')}
          </Button>
        </div>
      )}
    </div>
  );
}
