export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/**
 * Each contender's median. They take turns, in an order that reverses each round, so that other
 * work on the machine falls on all alike. A first round warms them up, and is not counted.
 */
export async function interleaved(rounds, contenders) {
  const turns = Object.entries(contenders).map(([name, measure]) => ({ name, measure, taken: [] }));
  for (let round = 0; round <= rounds; round += 1) {
    for (const { measure, taken } of round % 2 ? turns : turns.toReversed()) {
      taken.push(await measure());
    }
  }
  return Object.fromEntries(turns.map(({ name, taken }) => [name, median(taken.slice(1))]));
}

export async function millisecondsOf(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
