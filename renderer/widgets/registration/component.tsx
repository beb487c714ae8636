import { useState, type ReactNode } from 'react';
import { LinkButton, LookupStatus } from '../../react/controls/lookup-status.tsx';
import { TextBox, textOf } from '../../react/controls/text-box.tsx';
import type { Field } from '../../react/field.ts';
import { focusQuestion } from '../../react/focus.ts';
import { Button } from '../../react/parts/button.tsx';
import { onEnter } from '../../react/parts/on-enter.ts';
import { useRenderer } from '../../react/renderer-provider.tsx';
import { describeVehicle } from '../vehicle/definition.ts';
import { NoInsuranceGroup } from '../vehicle/no-insurance-group.tsx';
import { label, type WidgetComponent } from '../components.ts';
import { displayPlate } from './definition.ts';
import { useVehicleSearch, type VehicleSearch } from './use-vehicle-search.ts';

function SearchOutcome({ field, search }: { field: Field; search: VehicleSearch }): ReactNode {
  const { translate } = useRenderer().voice;
  const { status, reply, find, vehicle, previous } = search;
  const found = reply?.found;
  const isInsurable = found?.insuranceGroup !== undefined;
  const toLists = (
    <LinkButton onClick={() => focusQuestion(vehicle)}>
      {translate('form.registration.useLists')}
    </LinkButton>
  );
  let notice: ReactNode;
  if (status === 'failed') notice = toLists;
  else if (found && !isInsurable) notice = <NoInsuranceGroup />;
  else if (reply && !found) {
    const message = field.wording.errors?.notFound ?? translate('form.registration.notFound');
    notice = (
      <>
        <span>{message}</span> {toLists}
      </>
    );
  }
  const question = previous && (
    <>
      <span>
        {translate('form.registration.sameCar', {
          vehicle: describeVehicle(previous.specification),
        })}
      </span>{' '}
      <LinkButton onClick={previous.keep}>{translate('form.registration.keepCar')}</LinkButton>
    </>
  );
  return (
    <>
      <LookupStatus
        onRetry={status === 'failed' ? find : undefined}
        announcement={
          isInsurable
            ? translate('form.registration.found', { vehicle: describeVehicle(found) })
            : undefined
        }
      >
        {notice}
      </LookupStatus>
      <LookupStatus>{question}</LookupStatus>
    </>
  );
}

function RegistrationControl(field: Field): ReactNode {
  const { translate } = useRenderer().voice;
  const search = useVehicleSearch(field);
  // The plate is spaced only once it is left: doing so under the caret would move the caret.
  const [isTyping, setTyping] = useState(false);
  const { value, typed, input } = field;
  const text = !isTyping && typeof value === 'string' ? displayPlate(value, input) : textOf(typed);

  const type = (plate: string): void => {
    setTyping(true);
    field.onChange(plate);
    search?.onType(plate);
  };

  return (
    <>
      <div className="cf-search cf-plate-search">
        <TextBox
          field={field}
          className="cf-plate cf-capitals"
          before={translate('form.registration.country')}
          autoCapitalize="characters"
          autoComplete="off"
          autoCorrect="off"
          enterKeyHint={search && 'search'}
          value={text}
          onChange={({ target }) => type(target.value)}
          onBlur={() => setTyping(false)}
          onKeyDown={search && onEnter(search.find)}
        />
        {search && (
          <Button
            disabled={value === undefined}
            loading={search.status === 'waiting'}
            onClick={search.find}
            onBlockedClick={search.find}
          >
            {translate('form.registration.find')}
          </Button>
        )}
      </div>
      {search && <SearchOutcome field={field} search={search} />}
    </>
  );
}

export const component: WidgetComponent = { Control: RegistrationControl, caption: label };
