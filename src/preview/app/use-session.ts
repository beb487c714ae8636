// What the author has picked and typed. It outlives a save, a broken save and a reload of the tab.
import { useAtom } from 'jotai';
import { atomWithStorage, createJSONStorage } from 'jotai/utils';
import { useMemo } from 'react';
import type { Answers } from '#schemas/generated/config.ts';
import type { BrandChoice, Selection } from '../protocol.ts';

export type Page = { form: string; entry?: number; startAt?: string } | 'diagram' | 'gallery';

interface Stored {
  wanted: Partial<Selection>;
  /** Absent until something is typed, so that an edit to the example's file shows. */
  answers?: Answers;
  page?: Page;
  /** A base that was opened for editing in place of the brand. */
  layer?: string;
  /** Counts the times that the answers were replaced from outside the form. */
  generation: number;
}

export interface Session {
  brand: BrandChoice;
  scheme: BrandChoice['schemes'][number];
  selection: Selection;
  answers: Answers;
  page?: Page;
  generation: number;
  /** The brand or base that edits go to. */
  layer: string;
  openLayer(id: string): void;
  pick(changes: Partial<Selection>): void;
  open(page: Page): void;
  type(change: (answers: Answers) => Answers): void;
  replace(answers: Answers | undefined): void;
}

const storedAtom = atomWithStorage<Stored>(
  'coverform-preview',
  { wanted: {}, generation: 0 },
  createJSONStorage(() => sessionStorage),
  { getOnInit: true },
);

const noAnswers: Answers = {};

const either = (known: readonly string[], wanted: string | undefined): string =>
  known.find((each) => each === wanted) ?? known[0] ?? '';

/** Whatever was picked and has since gone from the folder gives way to the first of its kind. */
export function useSession(brands: readonly BrandChoice[]): Session | undefined {
  const [stored, store] = useAtom(storedAtom);
  const { wanted } = stored;
  const brand = brands.find(({ id }) => id === wanted.brand) ?? brands[0];
  const scheme = brand?.schemes.find(({ code }) => code === wanted.scheme) ?? brand?.schemes[0];
  const named = (name?: string): Session['scheme']['examples'][number] | undefined =>
    scheme?.examples.find((each) => each.name === name);
  const chosen =
    wanted.example === ''
      ? undefined
      : (named(wanted.example) ?? named('standard') ?? scheme?.examples[0]);

  // As text, so that it keeps its identity while the folder's state is sent again.
  const picked = JSON.stringify({
    brand: brand?.id,
    scheme: scheme?.code,
    role: either(scheme?.roles ?? [], wanted.role),
    language: either(brand?.languages ?? [], wanted.language),
    today: wanted.today ?? chosen?.example.today ?? brand?.today,
    example: chosen?.name ?? '',
  });
  const selection = useMemo((): Selection => JSON.parse(picked), [picked]);
  if (!brand || !scheme) return undefined;

  const original = chosen?.example.answers ?? noAnswers;
  const replaced = (old: Stored, answers?: Answers): Stored => ({
    ...old,
    answers,
    generation: old.generation + 1,
  });
  return {
    ...stored,
    brand,
    scheme,
    selection,
    layer: stored.layer ?? brand.id,
    openLayer: (layer) => store((old) => ({ ...old, layer })),
    answers: stored.answers ?? original,
    pick: (changes) =>
      store((old) => {
        const next = { ...old.wanted, ...changes };
        if ('example' in changes)
          return replaced({ ...old, wanted: { ...next, today: undefined } });
        if (!('brand' in changes || 'scheme' in changes)) return { ...old, wanted: next };
        return replaced({
          ...old,
          layer: undefined,
          wanted: { ...next, today: undefined, example: undefined },
        });
      }),
    open: (page) => store((old) => ({ ...old, page })),
    type: (change) => store((old) => ({ ...old, answers: change(old.answers ?? original) })),
    replace: (answers) => store((old) => replaced(old, answers)),
  };
}
