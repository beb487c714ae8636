// Lists of rules or steps on the left, the chosen one's panel in the middle, and the price on the right.
import { useState, type ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { isList } from '#foundation/data.ts';
import type { Operation } from '../../protocol.ts';
import { useVocabulary } from '../conditions/vocabulary.ts';
import { Obstacles } from '../inspector/findings.tsx';
import { PricePanel } from '../inspector/price-panel.tsx';
import { entryOf, propertyOf, schemaNamed, without, type Schema } from '../panels/language.ts';
import { NameDialog } from '../panels/name-dialog.tsx';
import { Panel } from '../panels/panel.tsx';
import { keysIn, valueAlong, within, type At } from '../panels/setting.ts';
import { blankOf } from '../panels/shapes.ts';
import { EntryTools, Removed, SubjectHead } from '../panels/subject-head.tsx';
import { inWords } from '../panels/titles.ts';
import { Glyph } from '../shell/glyph.tsx';
import { SortableList } from '../shell/sortable-list.tsx';
import { useStudio } from '../studio.ts';
import { pageAt, useInspection } from '../use-inspection.ts';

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
}

/** Something to edit that is not in a list. */
export interface Single {
  title: string;
  at: At;
  schema: Schema;
}

const addressOf = ({ file, path }: At): string => [file.replace('.json', ''), ...path].join('/');

/** The product's wording has a list of the same name for each list whose entries a customer reads of. */
function wordingOf(
  { at }: Listing,
  language: string,
  id: string,
): Omit<Single, 'title'> | undefined {
  const list = String(at.path.at(-1));
  const schema = entryOf(propertyOf(schemaNamed('ProductWording'), list));
  return (
    schema.type && { at: { file: `wording/${language}/product.json`, path: [list, id] }, schema }
  );
}

function AddEntry(props: { listing: Listing; taken: string[]; open: (at: At) => void }): ReactNode {
  const { listing, taken, open } = props;
  const { at, noun, schema, start } = listing;
  const { layer, edit } = useStudio();
  const starters = useVocabulary();
  const [isOpen, setOpen] = useState(false);
  const add = async (id: string, title: string): Promise<unknown> => {
    const blank = blankOf(entryOf(schema), starters);
    const words = wordingOf(listing, layer.languages[0] ?? 'en', id);
    const texts = words?.schema.required?.map((key) => [key, title]);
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
      <button type="button" className="pv-add" onClick={() => setOpen(true)}>
        <Glyph name="add" /> {action}
      </button>
      {isOpen && (
        <NameDialog
          title={action}
          action={`Add the ${noun}`}
          wordsLabel="What it is called"
          taken={taken}
          onSubmit={add}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

function Entry({
  listing,
  id,
  onRemoved,
}: {
  listing: Listing;
  id: string;
  onRemoved: () => void;
}): ReactNode {
  const { language } = useStudio().session.selection;
  const [at, title] = [within(listing.at, id), inWords(id)];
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
          <Panel {...words} title={`Wording of ${title}`} />
        </section>
      )}
    </>
  );
}

export function EntriesView({
  singles = [],
  listings,
}: {
  singles?: Single[];
  listings: Listing[];
}): ReactNode {
  const { folder, layer, product, session } = useStudio();
  const { inspection } = useInspection();
  const navigate = useNavigate();
  const [search, setSearch] = useSearchParams();
  const open = (at?: At): void => setSearch(at ? { open: addressOf(at) } : {});
  const valueOf = ({ at }: Listing): unknown =>
    valueAlong(layer.documents[at.file]?.value, at.path);
  const entries = listings.flatMap((listing) =>
    keysIn(valueOf(listing)).map((id) => ({ listing, id, at: within(listing.at, id) })),
  );
  const all = [...singles, ...entries];
  const chosen = all.find(({ at }) => addressOf(at) === search.get('open')) ?? all[0];
  const link = (at: At, title: string): ReactNode => (
    <button
      key={addressOf(at)}
      type="button"
      aria-current={at === chosen?.at}
      onClick={() => open(at)}
    >
      <span>{title}</span>
    </button>
  );
  const goTo = (question: string): void => {
    session.open(pageAt(question));
    void navigate(`/design?${new URLSearchParams({ question })}`);
  };
  return (
    <div className="pv-workbench">
      <nav className="pv-outline" aria-label="Outline">
        {singles.length > 0 && <h2>General</h2>}
        {singles.map(({ at, title }) => link(at, title))}
        {listings.map((listing) => {
          const rows = entries
            .filter((each) => each.listing === listing)
            .map(({ id, at }) => ({ id, title: inWords(id), content: link(at, inWords(id)) }));
          return (
            <section key={addressOf(listing.at)}>
              <h2>{listing.title}</h2>
              {isList(valueOf(listing)) ? (
                <SortableList at={listing.at} rows={rows} />
              ) : (
                rows.map(({ content }) => content)
              )}
              <Removed at={listing.at} />
              <AddEntry listing={listing} taken={rows.map(({ id }) => id)} open={open} />
            </section>
          );
        })}
      </nav>
      <main className="pv-main" tabIndex={-1}>
        <Obstacles folder={folder} />
        {chosen && (
          <div className="pv-subject pv-card pv-sheet" key={addressOf(chosen.at)} tabIndex={-1}>
            {'listing' in chosen ? (
              <Entry {...chosen} onRemoved={open} />
            ) : (
              <>
                <h2>{chosen.title}</h2>
                <Panel {...chosen} />
              </>
            )}
          </div>
        )}
      </main>
      <aside className="pv-inspector" aria-label="The sample customer’s price">
        <div className="pv-panel" tabIndex={0}>
          {inspection && <PricePanel {...{ inspection, product, goTo }} />}
        </div>
      </aside>
    </div>
  );
}
