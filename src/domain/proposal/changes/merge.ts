// Joins two sets of changes to the same answers: the policy's own, and a renewal's or a backdated one's.
import { isList, isRecord, sameValue, valueAt } from '#foundation/data.ts';
import type { Answers, Form, Input } from '#schemas/generated/config.ts';
import type { Profile, Subject } from '../state/disclosure.ts';
import type { ProposalState } from '../state/proposal.ts';

/** What the policy gave before, what it gives now, and the answers as they were edited apart from it. */
export interface Sides<Value> {
  was: Value;
  now: Value;
  edited: Value;
}

function pick<From, To>({ was, now, edited }: Sides<From>, part: (side: From) => To): Sides<To> {
  return { was: part(was), now: part(now), edited: part(edited) };
}

/** Where both changed one answer, the policy's change is the later. */
function later<Value>({ was, now, edited }: Sides<Value>): Value {
  return sameValue(was, now) ? edited : now;
}

function byKey<Value>(
  sides: Sides<Record<string, Value>>,
  merge: (values: Sides<Value | undefined>, key: string) => Value | undefined = later,
): Record<string, Value> {
  const pairs = Object.keys({ ...sides.now, ...sides.edited }).flatMap((key) => {
    const value = merge(
      pick(sides, (side) => side[key]),
      key,
    );
    return value === undefined ? [] : [[key, value] as const];
  });
  return Object.fromEntries(pairs);
}

/** No entry that either side declared is lost. */
function mergeEntries(sides: Sides<unknown>): unknown {
  if (sameValue(sides.was, sides.now)) return sides.edited;
  const { was, now, edited } = pick(sides, (side) => (isList(side) ? side : []));
  const added = edited.filter((entry) => ![...was, ...now].some((old) => sameValue(old, entry)));
  return [...now, ...added];
}

function mergeAnswers(inputs: readonly Input[], sides: Sides<unknown>): Answers {
  const answers = pick(sides, (side) => (isRecord(side) ? side : {}));
  return byKey(answers, (values, name) => {
    const input = inputs.find((each) => each.name === name);
    if (input?.type === 'group') return mergeAnswers(input.inputs ?? [], values);
    return input?.type === 'loop' ? mergeEntries(values) : later(values);
  });
}

function mergeDrivers(inputs: readonly Input[], sides: Sides<Profile[]>): Profile[] {
  const byCode = pick(sides, (drivers) =>
    Object.fromEntries(drivers.map(({ profileCode, data }) => [profileCode, data])),
  );
  // Each side may have added someone, and given them the same code.
  const displaced = sides.edited.filter(({ profileCode: code, data }) => {
    const rival = byCode.now[code];
    return !byCode.was[code] && rival && !sameValue(rival, data);
  });
  const merged = byKey(byCode, (driver) => {
    if (!driver.was) return driver.now ?? driver.edited;
    return driver.now && driver.edited && mergeAnswers(inputs, driver);
  });
  for (const { data } of displaced) {
    let number = 1;
    while (
      Object.values(byCode).some((side) => valueAt(side, [`p${number}`])) ||
      merged[`p${number}`]
    )
      number += 1;
    merged[`p${number}`] = data;
  }
  return Object.entries(merged).map(([profileCode, data]) => ({ profileCode, data }));
}

/** The result is still to be priced. */
export function mergeStates(sections: readonly Form[], sides: Sides<ProposalState>): ProposalState {
  const inputs = sections.flatMap((section) => section.inputs);
  const about = (subject: Subject): Answers =>
    mergeAnswers(
      inputs,
      pick(sides, ({ disclosure }) => disclosure[subject]),
    );
  const drivers = pick(sides, ({ disclosure }) => disclosure.others);
  return {
    ...sides.edited,
    disclosure: {
      quote: about('quote'),
      asset: about('asset'),
      policyholder: about('policyholder'),
      others: mergeDrivers(inputs, drivers),
    },
    vouchedCar: later(pick(sides, ({ vouchedCar }) => vouchedCar)),
    lastFactors: later(pick(sides, ({ lastFactors }) => lastFactors)),
    acceptance: later(pick(sides, ({ acceptance }) => acceptance)),
    records: byKey(pick(sides, ({ records }) => records)),
    coverChoices: byKey(pick(sides, ({ coverChoices }) => coverChoices)),
    retiredProfiles: [...new Set([...sides.now.retiredProfiles, ...sides.edited.retiredProfiles])],
  };
}
