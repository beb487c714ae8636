import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { wordingOf, type Place } from '#renderer/engine/index.ts';
import { ChangeLink } from '#web/ui/change-link.tsx';
import { Detail, DetailList } from '#web/ui/lists/detail-list.tsx';
import type { AnswerRow } from '../answer-rows.ts';
import { useOpenProposal } from '../open-proposal.tsx';
import { loopEntryOf, runsOf } from './answer-groups.ts';
import './answer-list.css';

interface AnswerListProps {
  rows: readonly AnswerRow[];
  pathTo: (place: Place) => string;
  /** Whose answers they are, when that is not the policyholder. */
  driver?: string;
  entryHeading?: 'h2' | 'h4';
}

/** Answers in words, each with a link to change it. */
export function AnswerList(props: AnswerListProps): ReactNode {
  const { rows, pathTo, driver, entryHeading: Heading = 'h4' } = props;
  const { t } = useTranslation();
  const { product } = useOpenProposal();
  const nameOf = ({ question, entry }: Place): string =>
    t('form.loop.name', {
      entry: wordingOf(question, product).entry ?? t('form.loop.entry'),
      number: Number(entry) + 1,
    });
  return runsOf(rows, loopEntryOf).map(({ owner, rows: run }) => (
    <div key={run[0]?.place.path} className={owner && 'answers-entry'}>
      {owner && <Heading className="eyebrow">{nameOf(owner)}</Heading>}
      <DetailList>
        {run.map(({ place, shortLabel, text, isReadOnly }) => {
          const what = [shortLabel, owner && nameOf(owner), driver].filter(Boolean).join(', ');
          return (
            <Detail
              key={place.path}
              label={shortLabel}
              action={!isReadOnly && <ChangeLink what={what} to={pathTo(place)} />}
            >
              {text ?? t('form.notAnswered')}
            </Detail>
          );
        })}
      </DetailList>
    </div>
  ));
}

/** The list is long, so someone who is back from a Change link carries on from that link. */
export function useChangeLinkFocus(): void {
  const { hash } = useLocation();
  useEffect(() => {
    const link = hash
      ? document.querySelector<HTMLElement>(`a[href$="${CSS.escape(hash)}"]`)
      : null;
    link?.focus({ preventScroll: true });
    link?.scrollIntoView({ block: 'center' });
  }, [hash]);
}
