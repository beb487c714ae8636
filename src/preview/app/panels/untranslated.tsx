// Words that the brand's first language has and another lacks, as a new question's are.
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { isRecord, valueUnder } from '#foundation/data.ts';
import type { Layer } from '../../protocol.ts';
import { Badge } from '../shell/controls.tsx';
import { useStudio } from '../studio.ts';
import { valueIn, type At } from './setting.ts';
import { languageName } from './titles.ts';

/** A section's questions answer for themselves. */
const lacksAny = (first: unknown, other: unknown): boolean =>
  isRecord(first)
    ? Object.keys(first).some(
        (key) => key !== 'questions' && lacksAny(first[key], valueUnder(other, key)),
      )
    : first !== undefined && other === undefined;

export function languagesLacking(layer: Layer, wordsIn: (language: string) => At): string[] {
  const [first = 'en', ...others] = layer.languages;
  const words = (language: string): unknown => valueIn(layer, wordsIn(language));
  return others.filter((language) => lacksAny(words(first), words(language))).map(languageName);
}

/** `find` is what to search the Wording view for. */
export function Untranslated(props: {
  wordsIn: (language: string) => At;
  find: string;
}): ReactNode {
  const { wordsIn, find } = props;
  const lacking = languagesLacking(useStudio().layer, wordsIn);
  if (lacking.length === 0) return null;
  return (
    <p className="pv-caption">
      <Badge state="warning">Missing in {lacking.join(' and ')}</Badge>
      <Link className="pv-link" to={`/wording?${new URLSearchParams({ find })}`}>
        Translate
      </Link>
    </p>
  );
}
