import { useState, type ReactNode } from 'react';
import type { AddressMatch } from '#schemas/generated/api.ts';
import { Combobox } from '../../react/controls/combobox.tsx';
import { LinkButton } from '../../react/controls/lookup-status.tsx';
import { controlAttributes } from '../../react/controls/text-box.tsx';
import { useMatches } from '../../react/controls/use-matches.ts';
import { useRequest } from '../../react/controls/use-request.ts';
import { useNote } from '../../react/draft/context.ts';
import type { Field } from '../../react/field.ts';
import { useRenderer } from '../../react/renderer-provider.tsx';

const searchDelay = 500;

interface AddressSearchProps {
  field: Field;
  onFound: (address: unknown) => void;
  /** Given what was searched for. */
  onTypeInstead: (text: string) => void;
}

export function AddressSearch({ field, onFound, onTypeInstead }: AddressSearchProps): ReactNode {
  const { lookups, voice } = useRenderer();
  const { translate } = voice;
  const [text, setText] = useNote(field.place, 'search');
  const [container, setContainer] = useState<string>();
  const [isGone, setGone] = useState(false);
  const request = useRequest();
  const term = text.replace(/\s+/g, ' ').trim();
  const found = useMatches(
    term === '' ? undefined : JSON.stringify([term, container]),
    () => lookups.searchAddresses(term, container),
    container === undefined ? searchDelay : 0,
  );
  const { status, retry } = request.status === 'idle' ? found : request;

  const type = (typed: string): void => {
    request.cancel();
    setText(typed);
    setContainer(undefined);
    setGone(false);
  };

  const pick = ({ id, container: holdsMore }: AddressMatch): void => {
    if (holdsMore) return setContainer(id);
    request.send(
      () => lookups.address(id),
      (address) => (address ? onFound(address) : setGone(true)),
    );
  };

  const isNotFound = isGone || (status === 'done' && found.matches.length === 0);
  const labelId = `${field.id}-label`;
  const hintId = `${field.id}-search-hint`;
  return (
    <>
      <p className="cf-hint cf-search-hint" id={hintId}>
        {translate('form.address.search')}
      </p>
      <Combobox
        box={{
          ...controlAttributes(field),
          placeholder: field.wording.placeholder,
          'aria-labelledby': labelId,
          'aria-describedby': [hintId, field.describedBy].join(' ').trim(),
        }}
        labelId={labelId}
        text={text}
        search={{ status, retry, matches: found.matches }}
        view={(match) => ({
          key: match.id,
          text: match.text,
          detail: match.description,
          opens: match.container,
        })}
        notice={
          (isNotFound || status === 'failed' || found.matches.length > 0) && (
            <>
              {isNotFound && (
                <span>{field.wording.errors?.notFound ?? translate('form.address.notFound')}</span>
              )}{' '}
              <LinkButton onClick={() => onTypeInstead(term)}>
                {translate('form.address.typeInstead')}
              </LinkButton>
            </>
          )
        }
        onType={type}
        onPick={pick}
      />
    </>
  );
}
