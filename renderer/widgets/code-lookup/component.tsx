import { useState, type ReactNode } from 'react';
import { valueAt } from '#foundation/data.ts';
import type { LookupEntry } from '#schemas/generated/answers.ts';
import { ChangeOrConfirm } from '../../react/controls/change-or-confirm.tsx';
import { Combobox } from '../../react/controls/combobox.tsx';
import { controlAttributes, textOf } from '../../react/controls/text-box.tsx';
import { useRequest } from '../../react/controls/use-request.ts';
import type { Field } from '../../react/field.ts';
import { Button } from '../../react/parts/button.tsx';
import { useRenderer } from '../../react/renderer-provider.tsx';
import { useEntrySearch } from '../type-ahead/use-entry-search.ts';
import { upperCaseAscii, withoutSpace } from '../typed-text.ts';
import { legend, type WidgetComponent } from '../components.ts';
import { isPlausibleCode } from './definition.ts';

function CodeSearch(props: { field: Field; onFound: (entry: LookupEntry) => void }): ReactNode {
  const { field, onFound } = props;
  const { lookups, voice } = useRenderer();
  const { table = '', minChars = Infinity } = field.input.meta ?? {};
  const { text, search, onType } = useEntrySearch(field, minChars);
  const request = useRequest();
  const [unknownCode, setUnknownCode] = useState<string>();
  const code = upperCaseAscii(withoutSpace(text));
  const isPlausible = isPlausibleCode(code, field.input);

  const find = (): void => {
    if (!isPlausible) return;
    const settle = (entry?: LookupEntry): void => (entry ? onFound(entry) : setUnknownCode(code));
    request.send(() => lookups.entry(table, code), settle);
  };

  const type = (typed: string): void => {
    request.cancel();
    onType(typed);
  };

  const labelId = `${field.id}-label`;
  return (
    <Combobox
      box={{
        ...controlAttributes(field),
        className: 'cf-capitals',
        placeholder: field.wording.placeholder,
        'aria-labelledby': labelId,
      }}
      labelId={labelId}
      text={text}
      search={request.status === 'failed' ? { ...search, status: 'failed', retry: find } : search}
      view={(entry) => ({ key: entry.code, text: entry.code, detail: entry.text })}
      notice={unknownCode === code && voice.translate('form.lookup.noMatches')}
      button={
        <Button
          variant="secondary"
          disabled={!isPlausible}
          loading={request.status === 'waiting'}
          onClick={find}
        >
          {voice.translate('form.lookup.search')}
        </Button>
      }
      onType={type}
      onPick={onFound}
      onEnter={find}
    />
  );
}

function CodeLookupControl(field: Field): ReactNode {
  const code = textOf(valueAt(field.typed, ['code']));
  return (
    <ChangeOrConfirm
      field={field}
      isSet={code !== ''}
      title={code}
      detail={textOf(valueAt(field.typed, ['text']))}
      search={({ confirm }) => <CodeSearch field={field} onFound={confirm} />}
    />
  );
}

export const component: WidgetComponent = { Control: CodeLookupControl, caption: legend };
