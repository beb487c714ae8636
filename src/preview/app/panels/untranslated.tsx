// Words that the brand's first language has and another lacks, as a new question's are.
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { isRecord, valueUnder } from '#foundation/data.ts';
import type { Layer } from '../../protocol.ts';
import { useStudio } from '../studio.ts';
import { valueAlong, type At } from './setting.ts';

export const languageNames = new Intl.DisplayNames('en', { type: 'language' });

/** A section's questions answer for themselves. */
const lacksAny = (first: unknown, other: unknown): boolean =>
  isRecord(first)
    ? Object.keys(first).some(
        (key) => key !== 'questions' && lacksAny(first[key], valueUnder(other, key)),
      )
    : first !== undefined && other === undefined;

export function languagesLacking(layer: Layer, wordsIn: (language: string) => At): string[] {
  const [first, ...others] = layer.languages.map((language) => {
    const { file, path } = wordsIn(language);
    return { language, words: valueAlong(layer.documents[file]?.value, path) };
  });
  return others
    .filter(({ words }) => lacksAny(first?.words, words))
    .map(({ language }) => languageNames.of(language) ?? language);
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
      <span className="pv-badge" data-state="warning">
        Missing in {lacking.join(' and ')}
      </span>
      <Link className="pv-link" to={`/wording?${new URLSearchParams({ find })}`}>
        Translate
      </Link>
    </p>
  );
}
