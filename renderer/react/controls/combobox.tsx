import useAutocomplete from '@mui/material/useAutocomplete';
import {
  useEffect,
  useState,
  type ComponentProps,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { afterClick } from '../parts/after-click.ts';
import { Icon } from '../parts/icon.tsx';
import { useRenderer } from '../renderer-provider.tsx';
import { LookupStatus } from './lookup-status.tsx';
import type { Matches } from './use-matches.ts';

export interface MatchView {
  key: string;
  text: string;
  detail?: string;
  /** Choosing it opens further matches. */
  opens?: boolean;
}

interface ComboboxProps<Match> {
  /** The attributes of the box. */
  box: ComponentProps<'input'> & { id: string };
  labelId: string;
  text: string;
  search: Matches<Match>;
  view: (match: Match) => MatchView;
  /** Whether the text is that of a match that was picked. */
  settled?: boolean;
  /** Shown under the box in place of the usual word that nothing matched. */
  notice?: ReactNode;
  /** Drawn beside the box. */
  button?: ReactNode;
  onType: (text: string) => void;
  onPick: (match: Match) => void;
  /** Enter with no match highlighted and no sole match. */
  onEnter?: () => void;
}

/** A box that lists the matches of a search. MUI supplies the keyboard and the ARIA wiring. */
export function Combobox<Match>(props: ComboboxProps<Match>): ReactNode {
  const { box, labelId, text, search, view, settled, notice, button } = props;
  const { translate } = useRenderer().voice;
  const { status, matches } = search;
  const [isWanted, setWanted] = useState(false);
  const open = isWanted && matches.length > 0;

  // A box near the foot of the screen would open its list out of sight.
  useEffect(() => {
    const list = (): Element | null => document.getElementById(`${box.id}-listbox`);
    if (open) afterClick(() => list()?.scrollIntoView({ block: 'nearest' }));
  }, [open, box.id]);

  const pick = (match: Match): void => {
    setWanted(view(match).opens === true);
    props.onPick(match);
  };

  // A list that takes up room moves the page as it closes, so a click elsewhere lands first.
  const closeIfLeft = (): void => {
    if (document.activeElement?.id !== box.id) setWanted(false);
  };

  const { getRootProps, getInputProps, getListboxProps, getOptionProps } = useAutocomplete({
    id: box.id,
    options: matches,
    value: null,
    inputValue: text,
    open,
    openOnFocus: true,
    clearOnBlur: false,
    selectOnFocus: false,
    handleHomeEndKeys: false,
    filterOptions: (options) => options,
    getOptionKey: (match) => view(match).key,
    getOptionLabel: (match) => view(match).text,
    onOpen: () => setWanted(true),
    onClose: (_, reason) => {
      if (reason === 'blur') afterClick(closeIfLeft);
      else if (reason !== 'selectOption') setWanted(false);
    },
    onInputChange: (_, typed, reason) => reason === 'input' && props.onType(typed),
    onChange: (_, match) => match !== null && pick(match),
  });

  const onKeyDown = (event: KeyboardEvent): void => {
    const isHighlighted = open && document.activeElement?.hasAttribute('aria-activedescendant');
    if (event.key !== 'Enter' || event.nativeEvent.isComposing || settled || isHighlighted) return;
    event.preventDefault();
    const [sole, ...others] = status === 'done' ? matches : [];
    if (sole !== undefined && others.length === 0) pick(sole);
    else props.onEnter?.();
  };

  const retry = (): void => {
    search.retry();
    document.getElementById(box.id)?.focus();
  };

  // MUI focuses the box when a click reaches its root, by when a pick may have removed the box.
  const root = getRootProps({ onKeyDown });
  const onClick: typeof root.onClick = (event) => {
    if (event.currentTarget.isConnected) root.onClick?.(event);
  };

  const isDone = status === 'done';
  const count = matches.length;
  return (
    <>
      <div className="cf-search">
        <div className="cf-combobox" {...{ ...root, onClick }}>
          <div className="cf-box" data-settled={settled ? '' : undefined}>
            <input type="text" {...box} {...getInputProps()} />
            <span aria-hidden>
              {status === 'waiting' ? (
                <span className="cf-spinner" />
              ) : (
                <Icon name={settled ? 'tick' : 'search'} />
              )}
            </span>
          </div>
          {open && (
            <ul className="cf-matches" {...getListboxProps()} aria-labelledby={labelId}>
              {matches.map((option, index) => {
                const { key, ...attributes } = getOptionProps({ option, index });
                const { text: name, detail, opens } = view(option);
                return (
                  <li key={key} {...attributes}>
                    <span>
                      {name} {detail && <small>{detail}</small>}
                    </span>
                    {opens && <Icon name="next" />}
                  </li>
                );
              })}
            </ul>
          )}
        </div>
        {button}
      </div>
      <LookupStatus
        onRetry={status === 'failed' ? retry : undefined}
        announcement={isDone && open ? translate('form.lookup.matches', { count }) : undefined}
      >
        {notice || (isDone && count === 0 && translate('form.lookup.noMatches'))}
      </LookupStatus>
    </>
  );
}
