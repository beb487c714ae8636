import type { ReactNode } from 'react';
import { Combobox } from '../../react/controls/combobox.tsx';
import { controlAttributes } from '../../react/controls/text-box.tsx';
import type { Field } from '../../react/field.ts';
import { useRenderer } from '../../react/renderer-provider.tsx';
import { label, type WidgetComponent } from '../components.ts';
import { useEntrySearch } from './use-entry-search.ts';

function TypeAheadControl(field: Field): ReactNode {
  const { translate } = useRenderer().voice;
  const minChars = field.input.meta?.minChars ?? 1;
  const { isPicked, ...search } = useEntrySearch(field, minChars);
  const placeholder = field.wording.placeholder ?? translate('form.lookup.typeToSearch');
  return (
    <Combobox
      {...search}
      box={{ ...controlAttributes(field), placeholder }}
      labelId={`${field.id}-label`}
      settled={isPicked}
      view={({ code, text }) => ({ key: code, text })}
      onPick={field.onChange}
    />
  );
}

export const component: WidgetComponent = { Control: TypeAheadControl, caption: label };
