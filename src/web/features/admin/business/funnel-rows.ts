// Lines up the funnels of two releases, whose sections, questions and rules may differ.
import type { TFunction } from 'i18next';
import type { Funnel, FunnelSection } from '#schemas/generated/api.ts';

export interface Row {
  id: string;
  kind: 'step' | 'stop' | 'rule';
  label: string;
  /** What a rule does. */
  effect?: string;
  /** For each funnel. Undefined where its release has no such thing. */
  cells: ({ count: number; of: number } | undefined)[];
}

/** Everything in either list. The later release gives the order and the words. */
function merged<Item extends { id: string }>(lists: Item[][]): Item[] {
  const [latest = [], earlier = []] = lists.toReversed();
  const all = [...latest];
  let after = -1;
  for (const item of earlier) {
    const at = all.findIndex(({ id }) => id === item.id);
    if (at === -1) all.splice(++after, 0, item);
    else after = at;
  }
  return all;
}

const isMet = ({ cells }: Row): boolean => cells.some((cell) => cell?.count);

function sectionRows(funnels: Funnel[], { id, title }: FunnelSection, t: TFunction): Row[] {
  const own = funnels.map(({ sections }) => sections.find((section) => section.id === id));
  const cellsOf = (count: (section: FunnelSection) => number | undefined): Row['cells'] =>
    funnels.map(({ reached }, index) => {
      const counted = own[index] && count(own[index]);
      return counted === undefined ? undefined : { count: counted, of: reached.started };
    });
  const stops = merged(own.map((section) => section?.questions ?? [])).map((question): Row => ({
    id: question.id,
    kind: 'stop',
    label: t('business.funnel.stoppedAt', { question: question.label }),
    cells: cellsOf(({ questions }) => questions.find((one) => one.id === question.id)?.stopped),
  }));
  const elsewhere: Row = {
    id: `${id}.`,
    kind: 'stop',
    label: t('business.funnel.stoppedElsewhere'),
    cells: cellsOf(({ stopped, questions }) =>
      questions.reduce((left, question) => left - question.stopped, stopped),
    ),
  };
  return [
    { id, kind: 'step', label: title, cells: cellsOf(({ reached }) => reached) },
    ...[...stops, elsewhere].filter(isMet),
  ];
}

export function journeyRows(funnels: Funnel[], t: TFunction): Row[] {
  const sections = merged(funnels.map((funnel) => funnel.sections));
  const stages = (['rated', 'priced', 'accepted', 'bought'] as const).map((stage): Row => ({
    id: `:${stage}`,
    kind: 'step',
    label: t(`business.funnel.stages.${stage}`),
    cells: funnels.map(({ reached }) => ({ count: reached[stage], of: reached.started })),
  }));
  return [...sections.flatMap((section) => sectionRows(funnels, section, t)), ...stages];
}

export function ruleRows(funnels: Funnel[], t: TFunction): Row[] {
  return merged(funnels.map(({ rules }) => rules))
    .map(({ id, message, declines }): Row => ({
      id,
      kind: 'rule',
      label: message,
      effect: t(declines ? 'business.rules.declines' : 'business.rules.refers'),
      cells: funnels.map(({ rules, reached }) => {
        const rule = rules.find((one) => one.id === id);
        return rule && { count: rule.quotes, of: reached.started };
      }),
    }))
    .filter(isMet)
    .toSorted((left, right) => (right.cells.at(-1)?.count ?? 0) - (left.cells.at(-1)?.count ?? 0));
}
