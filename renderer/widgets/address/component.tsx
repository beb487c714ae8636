import { atom } from 'jotai';
import { useMemo, type ReactNode } from 'react';
import { isRecord, valueAt } from '#foundation/data.ts';
import { holds } from '../../engine/expressions.ts';
import { ChangeOrConfirm } from '../../react/controls/change-or-confirm.tsx';
import { textOf } from '../../react/controls/text-box.tsx';
import { useDraft, useDraftValue } from '../../react/draft/context.ts';
import type { Field } from '../../react/field.ts';
import { useRenderer } from '../../react/renderer-provider.tsx';
import { readPostcode } from '../postcode/definition.ts';
import { legend, type WidgetComponent } from '../components.ts';
import { addressLines } from './definition.ts';
import { AddressLines } from './lines.tsx';
import { AddressSearch } from './search.tsx';

function useCanOverride({ place, input }: Field): boolean {
  const draft = useDraft();
  const allowed = useMemo(
    () => atom((get) => holds(draft.through(get), place.parent, input.meta?.override ?? false)),
    [draft, place, input],
  );
  return useDraftValue(allowed);
}

function AddressControl(field: Field): ReactNode {
  const { translate } = useRenderer().voice;
  const canOverride = useCanOverride(field);
  // Only an address that a search or the server gave has a label.
  const isFound = valueAt(field.typed, ['label']) !== undefined;
  const [title = '', ...rest] = addressLines
    .map((line) => textOf(valueAt(field.value, [line])))
    .filter(Boolean);

  return (
    <ChangeOrConfirm
      field={field}
      isSet={isRecord(field.typed)}
      title={title}
      detail={rest.join(', ')}
      search={({ confirm, override }) => (
        <AddressSearch
          field={field}
          onFound={confirm}
          onTypeInstead={(text) => override({ postalCode: readPostcode(text).value ?? '' })}
        />
      )}
      override={{
        isOffered: canOverride || !isFound,
        confirmLabel: translate('form.address.confirm'),
        form: (onChange) => <AddressLines field={field} isFound={isFound} onChange={onChange} />,
      }}
    />
  );
}

export const component: WidgetComponent = {
  Control: AddressControl,
  caption: legend,
  showsPartErrors: true,
};
