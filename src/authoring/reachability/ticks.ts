// The lists worth trying for a multiChoice, which has too many to try them all.
import { optionsOf } from '#renderer/widgets/index.ts';
import type { Input, Scalar } from '#schemas/generated/config.ts';

const mostTested = 8;

function subsetsOf([first, ...rest]: Scalar[]): Scalar[][] {
  if (first === undefined) return [[]];
  return subsetsOf(rest).flatMap((others) => [others, [first, ...others]]);
}

/** Every mix of the options that something tests, made up to each length that matters with the rest. */
export function tickLists(
  input: Input,
  hints: readonly Scalar[],
): { values: Scalar[][]; rough: boolean } {
  const { exclusive = [], conditionalOptions = {} } = input.meta ?? {};
  const mixable = optionsOf(input).filter((option) => !exclusive.includes(option));
  const tested = mixable.filter(
    (option) => hints.includes(option) || String(option) in conditionalOptions,
  );
  const plain = mixable.filter((option) => !tested.includes(option));
  const counts = [1, input.schema?.minItems, ...hints].filter((each) => typeof each === 'number');
  const lengths = counts.flatMap((count) => [count - 1, count, count + 1]);
  const alone = tested.slice(mostTested).map((option) => [option]);
  const mixes = [...subsetsOf(tested.slice(0, mostTested)), ...alone].flatMap((mix) => {
    const added = new Set([0, ...lengths.map((length) => length - mix.length)]);
    return [...added]
      .filter((count) => count >= 0 && count <= plain.length)
      .map((count) => [...mix, ...plain.slice(0, count)]);
  });
  return {
    values: [...exclusive.map((option) => [option]), ...mixes.filter(({ length }) => length > 0)],
    rough: alone.length > 0,
  };
}
