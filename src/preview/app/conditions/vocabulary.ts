// The questions, facts, lists and files that a setting can name.
import { createContext, use } from 'react';
import { listIn, recordIn } from '#authoring/editing/paths.ts';
import { inside } from '#config/checks/references/mentions.ts';
import { valueUnder } from '#foundation/data.ts';
import { kept, onceFor } from '#foundation/memo.ts';
import { buildQuestionnaire, flatten, locateList } from '#renderer/engine/index.ts';
import type { Questionnaire, Scope } from '#renderer/engine/index.ts';
import type { Layer } from '../../protocol.ts';
import { formOf } from '../design/forms.ts';
import type { Choice } from '../panels/boxes.tsx';
import type { Schema } from '../panels/language.ts';
import { keysIn } from '../panels/setting.ts';
import type { Starters } from '../panels/shapes.ts';
import { inWords } from '../panels/titles.ts';
import type { LoadedProduct } from '../staged.tsx';
import { useStudio } from '../studio.ts';
import { firstTestOf } from './comparisons.ts';
import { subjectsOf, type Subject } from './subjects.ts';

/** Where names are looked up from. */
export const ScopeContext = createContext<Scope>(undefined);

/** The id of the question being edited, which a new test should come before. */
export const AskerContext = createContext('');

/** What stands beside an `over` or a `count` is about each entry of that list. */
export function scopeWithin(
  questionnaire: Questionnaire,
  scope: Scope,
  key: string,
  holder: unknown,
): Scope {
  const list = valueUnder(holder, 'over') ?? valueUnder(holder, 'count');
  if (typeof list !== 'string' || ['', 'over', 'count'].includes(key)) return scope;
  const [member] = locateList(questionnaire, scope, list);
  return member ? inside(member) : scope;
}

function questionnaireOf(layer: Layer, { journey, wording }: LoadedProduct): Questionnaire {
  const others = Object.keys(wording).filter((id) => !journey.includes(id));
  const { facts, lists } = layer.documents['facts.json']?.value ?? {};
  return {
    ...buildQuestionnaire({
      sections: journey.map((id) => formOf(layer, id)),
      forms: others.map((id) => formOf(layer, id)),
    }),
    // Only their names are needed, and a half-made one has a name too.
    facts: new Map(keysIn(facts).map((fact) => [fact, { fact }])),
    lists: new Map(
      Object.entries(recordIn(lists)).map(([name, each]) => [name, listIn(each).map(String)]),
    ),
  };
}

const knownOf = onceFor((layer: Layer) =>
  onceFor((product: LoadedProduct) => ({
    questionnaire: questionnaireOf(layer, product),
    subjects: new Map<Scope, Subject[]>(),
  })),
);

function filesIn({ files }: Layer, pattern: RegExp): Choice[] {
  const names = Object.keys(files).flatMap((file) => pattern.exec(file)?.[1] ?? []);
  return [...new Set(names)].map((value) => ({ value, text: value }));
}

export const inWordsEach = (names: Iterable<string>): Choice[] =>
  [...new Set(names)].map((value) => ({ value, text: inWords(value) }));

export interface Vocabulary extends Starters {
  questionnaire: Questionnaire;
  subjects: Subject[];
}

export function useVocabulary(): Vocabulary {
  const { layer, product } = useStudio();
  const [scope, asker] = [use(ScopeContext), use(AskerContext)];
  const known = knownOf(layer)(product);
  const { questionnaire } = known;
  const subjects = kept(known.subjects, scope, () => subjectsOf(questionnaire, scope, product));

  const namesFor = (key: string, { description = '', type }: Schema): Choice[] | undefined => {
    if (type !== 'string') return undefined;
    if (key === 'fact') return inWordsEach(questionnaire.facts.keys());
    if (key === 'section') return inWordsEach(product.journey);
    if (key === 'input') {
      return subjects.flatMap(({ reference, text, group }) =>
        'input' in reference && !reference.section ? [{ value: reference.input, text, group }] : [],
      );
    }
    if (key === 'over' || key === 'count') {
      const loops = questionnaire.sections.flatMap(flatten).filter(({ kind }) => kind === 'loop');
      return inWordsEach([
        ...questionnaire.lists.keys(),
        ...loops.map((each) => each.dottedName || each.id),
      ]);
    }
    if (key === 'helpLink') return filesIn(layer, /^content\/\w+\/questions\/(.+)\.html$/);
    if (description.includes('in tariffs/')) return filesIn(layer, /^tariffs\/(.+)\.json$/);
    const folder = /in (rates|lookups|assets)\//.exec(description)?.[1];
    if (folder === 'assets') return filesIn(layer, /^assets\/(.+)$/);
    return folder ? filesIn(layer, new RegExp(`^${folder}/([^.]+)\\.(?:csv|xlsx)$`)) : undefined;
  };

  const position = subjects.findIndex(({ question }) => question?.id === asker);
  const earlier = subjects.slice(0, Math.max(position, 0)).findLast(({ question }) => question);
  const first =
    earlier ??
    subjects.find(({ question }) => question?.id !== asker && question?.input.type === 'yesNo');
  const condition = first ? firstTestOf(first) : { policy: false };
  return { questionnaire, subjects, namesFor, condition };
}
