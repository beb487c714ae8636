// Lists of rules or steps on the left, the chosen one's panel in the middle, and the price on the right.
import type { ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { isList } from '#foundation/data.ts';
import { Obstacles } from '../inspector/findings.tsx';
import { PricePanel } from '../inspector/price-panel.tsx';
import type { Schema } from '../panels/language.ts';
import { Origin } from '../panels/origin.tsx';
import { Panel } from '../panels/panel.tsx';
import { keysIn, valueIn, within, type At } from '../panels/setting.ts';
import { Removed } from '../panels/subject-head.tsx';
import { Button } from '../shell/controls.tsx';
import { SortableList } from '../shell/sortable-list.tsx';
import { useStudio } from '../studio.ts';
import { pageAt, useInspection } from '../use-inspection.ts';
import { AddEntry, Entry, titleOfEntry, type Listing } from './entry.tsx';

/** Something to edit that is not in a list. */
export interface Single {
  /** What it is listed under. */
  heading: string;
  title: string;
  at: At;
  schema: Schema;
  isOptional?: boolean;
}

function SinglePanel({ title, at, schema, isOptional }: Single): ReactNode {
  const { layer, edit } = useStudio();
  const isSet = valueIn(layer, at) !== undefined;
  return (
    <>
      <div className="pv-subject-head">
        <h2>{title}</h2>
        {at.path.length > 0 && (
          <p className="pv-caption">
            <span className="pv-quiet">{schema.description}</span>
            <Origin {...{ at, title }} />
          </p>
        )}
        {isOptional && isSet && (
          <div className="pv-buttons">
            <Button onClick={() => void edit(`Remove “${title}”`, [{ op: 'set', ...at }])}>
              Remove “{title}”
            </Button>
          </div>
        )}
      </div>
      <div className="pv-block">
        <Panel {...{ title, at, schema }} />
      </div>
    </>
  );
}

/** The same in every edition of a tariff. */
const addressOf = ({ file, path }: At): string => [file.replace(/\.json.*/, ''), ...path].join('/');

export function EntriesView({
  singles = [],
  listings,
  above,
}: {
  above?: ReactNode;
  singles?: Single[];
  listings: Listing[];
}): ReactNode {
  const { folder, layer, product, session } = useStudio();
  const { inspection } = useInspection();
  const navigate = useNavigate();
  const [search, setSearch] = useSearchParams();
  const open = (at?: At): void =>
    setSearch((old) => ({ ...Object.fromEntries(old), open: at ? addressOf(at) : [] }));
  const entries = listings.flatMap((listing) =>
    keysIn(valueIn(layer, listing.at)).map((id) => ({
      listing,
      id,
      at: within(listing.at, id),
      title: titleOfEntry(layer, listing, id),
    })),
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
        {[...new Set(singles.map(({ heading }) => heading))].map((heading) => (
          <section key={heading}>
            <h2>{heading}</h2>
            {singles
              .filter((each) => each.heading === heading)
              .map(({ at, title }) => link(at, title))}
          </section>
        ))}
        {listings.map((listing) => {
          const rows = entries
            .filter((each) => each.listing === listing)
            .map(({ id, at, title }) => ({ id, title, content: link(at, title) }));
          return (
            <section key={addressOf(listing.at)}>
              <h2>{listing.title}</h2>
              {isList(valueIn(layer, listing.at)) ? (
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
        {above}
        {chosen && (
          <div className="pv-subject pv-card pv-sheet" key={addressOf(chosen.at)} tabIndex={-1}>
            {'listing' in chosen ? (
              <Entry {...chosen} onRemoved={open} />
            ) : (
              <SinglePanel {...chosen} />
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
