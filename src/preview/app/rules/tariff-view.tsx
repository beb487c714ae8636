import type { ReactNode } from 'react';
import { journeyAt } from '../design/forms.ts';
import { entryOf, propertyOf, schemaNamed, without } from '../panels/language.ts';
import { keysIn } from '../panels/setting.ts';
import { inWords } from '../panels/titles.ts';
import { useStudio } from '../studio.ts';
import { EditionBar, useEditions } from './editions.tsx';
import { EntriesView } from './entries-view.tsx';
import type { Listing } from './entry.tsx';

const tariff = schemaNamed('Tariff');
const lines = propertyOf(tariff, 'lines');
const line = entryOf(lines);

export default function TariffView(): ReactNode {
  const { layer, session } = useStudio();
  const { documents } = layer;
  const name = documents[journeyAt(layer, session.scheme.code).file]?.value.tariff;
  const undated = `tariffs/${String(name)}.json`;
  const editions = useEditions(undated);
  const file = editions.day ? `${undated}@${editions.day}` : undated;
  const steps = keysIn(documents[file]?.value.lines).map((id): Listing => ({
    title: `Steps: ${inWords(id)}`,
    noun: 'step',
    at: { file, path: ['lines', id, 'factors'] },
    schema: propertyOf(line, 'factors'),
    first: ['rows', 'factor', 'otherwise'],
    start: { otherwise: 1 },
  }));
  return (
    <EntriesView
      above={<EditionBar editions={editions} />}
      singles={[
        {
          heading: 'General',
          title: 'Tax, commission and credit',
          at: { file, path: [] },
          schema: without(tariff, (key) => ['lines', 'fees', 'editions'].includes(key)),
        },
      ]}
      listings={[
        {
          title: 'Lines',
          noun: 'line',
          at: { file, path: ['lines'] },
          schema: { ...lines, items: without(line, (key) => key === 'factors') },
          first: ['base', 'basedOn', 'minimum'],
          start: { base: 0 },
        },
        ...steps,
        {
          title: 'Fees',
          noun: 'fee',
          at: { file, path: ['fees'] },
          schema: propertyOf(tariff, 'fees'),
        },
      ]}
    />
  );
}
