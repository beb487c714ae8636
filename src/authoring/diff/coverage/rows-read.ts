// The rows that make one customer's price, each under a name that says whom it is for.
import type { Product } from '#domain/product.ts';
import { coverChoice } from '#domain/proposal/state/covers.ts';
import type { ProposalState } from '#domain/proposal/state/proposal.ts';
import { tariffOf } from '#domain/rating/edition.ts';
import { mainLine, workLines } from '#domain/rating/price.ts';
import type { Step } from '#domain/rating/step.ts';
import { scopesWhere } from '#domain/rating/underwrite.ts';
import { watch, type TableRows } from '#domain/rating/watch.ts';
import { onceFor } from '#foundation/memo.ts';
import type { Evaluation } from '#renderer/engine/index.ts';
import type { Condition } from '#schemas/generated/config.ts';
import { conditionInWords } from '../../conditions/in-words.ts';
import { rulesOf } from '../../conditions/product-rules.ts';
import { rowInWords, tableUses, type TableUse } from '../../conditions/table-uses.ts';

export const tableRowName = (use: TableUse, row: number): string =>
  `${use.node.table}: ${rowInWords(use, row)}`;

export function stepRowName(line: string, step: string, when?: Condition): string {
  return `${line === mainLine ? '' : `${line}.`}${step}: ${when ? conditionInWords(when) : 'otherwise'}`;
}

const namersOf = onceFor((product: Product) => {
  const namers = new Map<string, (line: number) => string>();
  for (const use of tableUses(product)) {
    const source = 'keys' in use ? use.table : use.table.source;
    if (!source || namers.has(source.file)) continue;
    const rows = new Map(source.lines.map((line, row) => [line, row]));
    namers.set(source.file, (line) => tableRowName(use, rows.get(line) ?? -1));
  }
  return namers;
});

function ownRow(line: string, { id, origin }: Step): string[] {
  if (origin && 'when' in origin.holder) return [stepRowName(line, id, origin.holder.when)];
  return origin?.key === 'otherwise' ? [stepRowName(line, id)] : [];
}

export function rowsRead(product: Product, state: ProposalState, evaluation: Evaluation): string[] {
  const { definition } = product;
  const named = ({ file, lines }: TableRows): string[] =>
    lines.flatMap((line) => namersOf(product).get(file)?.(line) ?? []);
  const { reads } = watch(evaluation, (watched) =>
    rulesOf(definition).map(({ line, when, over }) => line ?? scopesWhere(watched, when, over)),
  );
  const priced = workLines(evaluation, tariffOf(definition, state))
    .filter(({ id }) => id === mainLine || coverChoice(definition, state, id))
    .flatMap(({ id, steps }) =>
      steps.flatMap((step) => [...ownRow(id, step), ...step.reads.flatMap(named)]),
    );
  return [...new Set([...priced, ...reads.flatMap(named)])];
}
