// One rule, fact or step: its panel, and adding another.
import { useState, type ReactNode } from 'react';
import type { Layer, Operation } from '../../protocol.ts';
import { useVocabulary } from '../conditions/vocabulary.ts';
import { entryOf, propertyOf, schemaNamed, without, type Schema } from '../panels/language.ts';
import { NameDialog } from '../panels/name-dialog.tsx';
import { Panel } from '../panels/panel.tsx';
import { valueIn, within, type At } from '../panels/setting.ts';
import { blankOf } from '../panels/shapes.ts';
import { EntryTools, SubjectHead } from '../panels/subject-head.tsx';
import { inWords } from '../panels/titles.ts';
import { Untranslated } from '../panels/untranslated.tsx';
import { AddButton } from '../shell/controls.tsx';
import { useStudio } from '../studio.ts';

/** A keyed list, or values under names. */
export interface Listing {
  title: string;
  /** What one entry is called, in lower case. */
  noun: string;
  at: At;
  schema: Schema;
  /** The keys to show even when they have no value. */
  first?: string[];
  /** What a new entry has besides what the language requires. */
  start?: object;
  /** Set where ids have hyphens. */
  joiner?: '-';
}

/** The product's wording has a list of the same name for each list whose entries a customer reads of. */
function wordingOf(
  { at }: Listing,
  language: string,
  id: string,
): { at: At; schema: Schema } | undefined {
  const list = String(at.path.at(-1));
  const schema = entryOf(propertyOf(schemaNamed('ProductWording'), list));
  return (
    schema.type && { at: { file: `wording/${language}/product.json`, path: [list, id] }, schema }
  );
}

export function titleOfEntry(layer: Layer, listing: Listing, id: string): string {
  const at = wordingOf(listing, layer.languages[0] ?? 'en', id)?.at;
  const title = at && valueIn(layer, within(at, 'title'));
  return typeof title === 'string' && !/\[\[|\{\{/.test(title) ? title : inWords(id);
}

export function AddEntry(props: {
  listing: Listing;
  taken: string[];
  open: (at: At) => void;
}): ReactNode {
  const { listing, taken, open } = props;
  const { at, noun, schema, start } = listing;
  const { layer, edit } = useStudio();
  const starters = useVocabulary();
  const [isOpen, setOpen] = useState(false);
  const add = async (id: string, title: string): Promise<unknown> => {
    const blank = blankOf(entryOf(schema), starters);
    const words = wordingOf(listing, layer.languages[0] ?? 'en', id);
    const texts = words?.schema.required?.map((key) => [
      key,
      propertyOf(words.schema, key).type === 'array' ? [title] : title,
    ]);
    const operations: Operation[] = [
      schema.type === 'array'
        ? { op: 'add', ...at, value: Object.assign({}, blank, { id }, start) }
        : { op: 'set', ...within(at, id), value: blank },
    ];
    if (words)
      operations.push({ op: 'set', ...words.at, value: texts ? Object.fromEntries(texts) : title });
    const edited = await edit(`Add “${title}”`, operations);
    if (edited) open(within(at, id));
    return edited;
  };
  const action = `Add ${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;
  return (
    <>
      <AddButton text={action} onClick={() => setOpen(true)} />
      {isOpen && (
        <NameDialog
          title={action}
          action={`Add the ${noun}`}
          wordsLabel="What it is called"
          joiner={listing.joiner}
          taken={taken}
          onSubmit={add}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

export function Entry({
  listing,
  id,
  onRemoved,
}: {
  listing: Listing;
  id: string;
  onRemoved: () => void;
}): ReactNode {
  const { layer, session } = useStudio();
  const { language } = session.selection;
  const [at, title] = [within(listing.at, id), titleOfEntry(layer, listing, id)];
  const words = wordingOf(listing, language, id);
  const schema = entryOf(listing.schema);
  return (
    <>
      <SubjectHead {...{ title, at }} kind={inWords(listing.noun)} name={id}>
        <EntryTools {...{ at, title, onRemoved }} />
      </SubjectHead>
      <div className="pv-block">
        <Panel
          {...{ at, title }}
          schema={schema.properties ? without(schema, (key) => key === 'id') : schema}
          uiSchema={{ 'ui:order': [...(listing.first ?? []), '*'] }}
        />
      </div>
      {words && (
        <section className="pv-block">
          <h3>What the customer reads</h3>
          <Untranslated
            wordsIn={(each) => ({ ...words.at, file: `wording/${each}/product.json` })}
            find={words.at.path.join(' ')}
          />
          <Panel {...words} title={`Wording of ${title}`} />
        </section>
      )}
    </>
  );
}
