// Choosing which of a tariff's editions to see and change, and adding, moving or removing one.
import { useId, useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { listIn } from '#authoring/editing/paths.ts';
import { isLocalDate } from '#foundation/calendar.ts';
import { valueUnder } from '#foundation/data.ts';
import { formatDate } from '#foundation/format.ts';
import { Modal } from '#renderer/react/index.ts';
import { Select, TextField } from '../panels/boxes.tsx';
import { changed } from '../panels/setting.ts';
import { AddButton, Button, Fault } from '../shell/controls.tsx';
import { useStudio } from '../studio.ts';

interface Editions {
  days: string[];
  /** Absent while the undated tariff is open. */
  day?: string;
  /** Whether the open layer has an entry for that day, and not only a base. */
  isOwn: boolean;
  inWords: (day: string) => string;
  open: (day?: string) => void;
  /** Without `from` it adds one, and without `to` it removes one. */
  redate: (label: string, from?: string, to?: string) => Promise<unknown>;
}

const dayOf = (entry: unknown): string => String(valueUnder(entry, 'from'));

export function useEditions(file: string): Editions {
  const { layer, product, edit } = useStudio();
  const [search, setSearch] = useSearchParams();
  const days = Object.entries(layer.documents).flatMap(([name, { edition }]) =>
    edition && name.startsWith(`${file}@`) ? edition : [],
  );
  const day = days.find((each) => each === search.get('edition'));
  const ownIn = ({ documents }: typeof layer): unknown[] => listIn(documents[file]?.value.editions);
  const open = (next?: string): void =>
    setSearch((old) => {
      old.delete('edition');
      return next ? [...old, ['edition', next]] : old;
    });
  const redate: Editions['redate'] = async (label, from, to) => {
    const edited = await edit(label, (now) => {
      const others = ownIn(now).filter((each) => dayOf(each) !== from);
      const entry = ownIn(now).find((each) => dayOf(each) === from);
      const all = to ? [...others, changed(entry, 'from', to)] : others;
      const value = all.toSorted((a, b) => dayOf(a).localeCompare(dayOf(b)));
      return [{ op: 'set', file, path: ['editions'], value: all.length > 0 ? value : undefined }];
    });
    if (edited) open(to);
    return edited;
  };
  const inWords = (each: string): string => formatDate(each, product.brand.formats);
  const isOwn = ownIn(layer).some((each) => dayOf(each) === day);
  return { days, day, isOwn, inWords, open, redate };
}

function DayDialog(props: { editions: Editions; from?: string; onClose: () => void }): ReactNode {
  const { editions, from, onClose } = props;
  const id = useId();
  const [day, setDay] = useState(from ?? '');
  const [fault, setFault] = useState<string>();
  const verb = from ? 'Move' : 'Add';
  const submit = async (): Promise<void> => {
    if (!isLocalDate(day)) return setFault('Choose a day.');
    if (day === from) return onClose();
    if (editions.days.includes(day)) return setFault('An edition already starts on that day.');
    const label = `${verb} the edition ${from ? 'to' : 'from'} ${editions.inWords(day)}`;
    if (await editions.redate(label, from, day)) return onClose();
    setFault('It could not be saved. The reason is at the top of the page.');
  };
  const actions = (
    <button type="submit" form={id} className="pv-button pv-primary">
      {verb} the edition
    </button>
  );
  return (
    <Modal open title={from ? 'Change the day' : 'Add an edition'} {...{ onClose, actions }}>
      <form
        id={id}
        className="pv-dialog pv-settings"
        onSubmit={(event) => {
          event.preventDefault();
          void submit();
        }}
      >
        <TextField
          label="For terms that start on or after"
          type="date"
          autoFocus
          value={day}
          onText={setDay}
        />
        <Fault text={fault} />
      </form>
    </Modal>
  );
}

export function EditionBar({ editions }: { editions: Editions }): ReactNode {
  const { days, day, isOwn, inWords, open, redate } = editions;
  const [asking, setAsking] = useState<{ from?: string }>();
  return (
    <section className="pv-card pv-sheet pv-editions" aria-label="Editions">
      <div className="pv-buttons">
        {days.length > 0 && (
          <Select
            aria-label="Edition"
            none="Before any edition"
            value={day}
            choices={days.map((value) => ({ value, text: `From ${inWords(value)}` }))}
            onPick={(next) => open(days.find((each) => each === next))}
          />
        )}
        {day && isOwn && (
          <>
            <Button onClick={() => setAsking({ from: day })}>Change the day</Button>
            <Button onClick={() => void redate(`Remove the edition from ${inWords(day)}`, day)}>
              Remove the edition
            </Button>
          </>
        )}
        <AddButton text="Add an edition" onClick={() => setAsking({})} />
      </div>
      <p className="pv-quiet">
        {day
          ? `What you change applies to terms that start on or after ${inWords(day)}. The sample customer is priced by their own start date.`
          : 'What you change applies as soon as it is published. An edition dates a change.'}
      </p>
      {asking && <DayDialog {...asking} editions={editions} onClose={() => setAsking(undefined)} />}
    </section>
  );
}
