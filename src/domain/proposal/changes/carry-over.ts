// Moves an open quote to a newer configuration.
import { isList, valueAt } from '#foundation/data.ts';
import type { Answers, Form, Input } from '#schemas/generated/config.ts';
import type { Product, Situation } from '../../product.ts';
import { byOwner, emptyDisclosure, subjectOf, subjects } from '../state/disclosure.ts';
import { evaluateDisclosure, settle, statusOf, type ProposalState } from '../state/proposal.ts';
import { keepWhatApplies } from './apply-changes.ts';

type Keys = readonly string[];

interface Carrier {
  /** The old answers, by owner. */
  source: unknown;
  /** Notes that an answer went from one record key to another. */
  moved(from: Keys, to: Keys): void;
}

/** `homes` are where the input's neighbours used to be, and `roots` where dotted names start. */
function carry(carrier: Carrier, input: Input, homes: Keys[], roots: Keys[], to: Keys): unknown {
  const earlierNames = (input.renamedFrom ?? []).map((name) => name.split('.'));
  const candidates = [
    ...homes.map((home) => [...home, input.name]),
    ...earlierNames.flatMap((names) => [
      ...roots.map((root) => [...root, ...names]),
      ...homes.map((home) => [...home, ...names.slice(-1)]),
    ]),
  ];
  const carryChildren = (from: Keys[], at: Keys): Answers =>
    carryAll(carrier, input.inputs ?? [], from, roots, at);
  if (input.type === 'group') return carryChildren(candidates, to);

  const from = candidates.find((keys) => valueAt(carrier.source, keys) !== undefined);
  if (!from) return undefined;
  carrier.moved(from, to);
  const value = valueAt(carrier.source, from);
  if (input.type !== 'loop') return value;
  return (isList(value) ? value : []).map((_, index) =>
    carryChildren([[...from, String(index)]], [...to, String(index)]),
  );
}

function carryAll(
  carrier: Carrier,
  inputs: Input[],
  homes: Keys[],
  roots: Keys[],
  to: Keys,
): Answers {
  return Object.fromEntries(
    inputs.map((input) => [input.name, carry(carrier, input, homes, roots, [...to, input.name])]),
  );
}

export function carryAnswers(sections: readonly Form[], state: ProposalState): ProposalState {
  const records: ProposalState['records'] = {};
  const carrier: Carrier = {
    source: byOwner(state.disclosure),
    moved: (from, to) => {
      const record = state.records[from.join('.')];
      if (record) records[to.join('.')] = record;
    },
  };
  const placed = sections
    .filter(({ repeat }) => !repeat)
    .flatMap((form) => form.inputs.map((input) => ({ input, subject: subjectOf(form, input) })));

  const disclosure = structuredClone(emptyDisclosure);
  for (const { input, subject } of placed) {
    // It may have come from another subject, unless that one still asks a question of this name.
    const vacated = subjects.filter((other) =>
      placed.every((rival) => rival.subject !== other || rival.input.name !== input.name),
    );
    const homes = [subject, ...vacated].map((home) => [home]);
    disclosure[subject][input.name] = carry(carrier, input, homes, homes, [subject, input.name]);
  }
  const driverInputs = sections.filter(({ repeat }) => repeat).flatMap(({ inputs }) => inputs);
  disclosure.others = state.disclosure.others.map(({ profileCode }) => ({
    profileCode,
    data: carryAll(carrier, driverInputs, [[profileCode]], [[profileCode]], [profileCode]),
  }));
  return { ...state, disclosure, records };
}

/** Answers follow their names, or `renamedFrom`. The price is worked out again, but lasts no longer. */
export function carryOver(
  product: Product,
  old: ProposalState,
  situation: Situation,
): ProposalState {
  const carried = carryAnswers(product.definition.sections, old);
  const evaluation = evaluateDisclosure(product, carried.disclosure, situation);
  const state = keepWhatApplies(product, carried, evaluation);
  if (statusOf(product, state, situation.today) === 'QUOTE_EXPIRED') return state;
  return { ...settle(product, state, evaluation, false), validUntil: old.validUntil };
}
