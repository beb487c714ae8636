import { errorAt, warningAt, type Finding } from '#config/findings.ts';
import { positionOf } from '#config/source/positions.ts';
import {
  expressionValue,
  indexOf,
  keyText,
  order,
  testsIn,
  type Branch,
  type Key,
} from '#renderer/engine/index.ts';
import { postcodeAreas } from '#renderer/widgets/index.ts';
import type { Scalar, TableExpression } from '#schemas/generated/config.ts';
import { keyOf } from '../cases.ts';
import { isComparison, literalsOf } from '../comparisons.ts';
import { stops } from '../factors.ts';
import { findCustomer, seeking } from '../find-customer.ts';
import type { Marked } from '../landmarks.ts';
import type { Model } from '../model.ts';
import { possibleValues, typeOf } from '../possible-values.ts';
import { gapsIn, unlisted, type KeyRange } from '../tables/gaps.ts';
import { columnsRead, outcomeOf } from '../tables/key-marks.ts';
import { readersOf, type Reader } from '../tables/readers.ts';
import { undecided, withWitness } from '../witness.ts';

type Gap = readonly Scalar[];

const mostTried = 200;

/** Less those that are surely referred. */
function openGaps(
  model: Model,
  { scope, obstacles }: Reader,
  root: Branch | undefined,
  keys: Key[],
): Gap[] {
  const { questionnaire, brand, days } = model;
  const literals = obstacles
    .flatMap(({ when }) => testsIn(when))
    .filter(isComparison)
    .flatMap(literalsOf);
  // A curve is flat beyond its ends, and so has no gaps.
  const ranges = keys
    .filter((key) => !('interpolated' in key))
    .map(({ expression }): KeyRange => {
      const possible = possibleValues(
        { ...brand, questionnaire, today: days[0] },
        expression,
        scope,
      );
      const limits = [...new Set(literals)]
        .filter((each) => typeof each !== 'boolean')
        .filter((each) => typeOf(each) === possible.type);
      return { possible, limits: possible.type === 'text' ? [] : limits.sort(order) };
    });
  const gaps: Gap[] = [];
  for (const gap of gapsIn(root, ranges)) {
    const values = new Map(
      keys
        .slice(0, gap.length)
        .flatMap(({ expression }, at) =>
          'fact' in expression || 'input' in expression ? [[keyOf(expression), gap[at]]] : [],
        ),
    );
    if (!obstacles.some((each) => stops(model, each, values)) && gaps.push(gap) >= mostTried) break;
  }
  return gaps;
}

function report(model: Model, reader: Reader, keys: Key[], gaps: Gap[]): Finding[] {
  if (gaps.length === 0) return [];
  const { node, scope, findsNoRow } = reader;
  const sought = keys.map((key, at): Marked => {
    const values = [...new Set(gaps.flatMap((gap) => gap[at] ?? []))];
    const hints = values.flatMap((value) =>
      value === unlisted ? [...postcodeAreas, 'ZE99 9'] : value,
    );
    return { node: key.expression, scope, mark: { hints, outcome: outcomeOf(key) } };
  });
  const leads = gaps.map((gap) =>
    keys.flatMap(({ expression }, at) => {
      const value = gap[at];
      return value === undefined || value === unlisted ? [] : { node: expression, scope, value };
    }),
  );
  const outcome = findCustomer(seeking(model, sought), reader, [findsNoRow], leads);

  const [at, file] = [positionOf(node, 'table'), model.brand.rates.get(node.table)?.file];
  // No table could list every text, and to refer the rest may be what is meant.
  const isEndless = gaps.every((gap) => gap.includes(unlisted));
  const isUnsure =
    outcome.verdict === 'undecided' || (outcome.verdict === 'none' && gaps.length >= mostTried);
  if (isUnsure && !isEndless) return [undecided(at, `${file} has a gap`)];
  if (outcome.verdict !== 'found') return [];

  const values = keys.flatMap(({ name, expression }) => {
    const value = expressionValue(outcome.evaluation, scope, expression);
    return value === undefined ? [] : `"${name}" is ${JSON.stringify(value)}`;
  });
  const message = `Nothing in ${file} fits when ${values.join(' and ')}, so there is no price. Fill the gap, refer these customers by a rule, or add "otherwise".`;
  const finding = (isEndless ? warningAt : errorAt)(at, 'tariff-gap', message);
  return [withWitness(finding, outcome)];
}

function gapsOf(model: Model, reader: Reader): Finding[] {
  const { node } = reader;
  const table = model.brand.rates.get(node.table);
  const index = table && indexOf(table, node);
  if (!index || index.overlaps.size > 0) return [];
  const inRows = report(model, reader, index.keys, openGaps(model, reader, index.root, index.keys));
  if (inRows.length > 0 || typeof node.column === 'string') return inRows;

  // The headings of a wide table are one more key.
  const cells = columnsRead(table, node).map(({ heading }) => heading);
  const keys = [{ name: 'column', expression: node.column, cells }];
  const root = new Map(cells.map((heading, at) => [keyText(heading), at]));
  return report(model, reader, keys, openGaps(model, reader, root, keys));
}

/** Ranges decide whether there are gaps. Only then is a customer sought who falls into one. */
export function tableGaps(model: Model): Finding[] {
  const faulted = new Set<TableExpression>();
  return readersOf(model).flatMap((reader) => {
    const findings = faulted.has(reader.node) ? [] : gapsOf(model, reader);
    if (findings.length > 0) faulted.add(reader.node);
    return findings;
  });
}
