// How a brand uses the columns of its tables. Their types follow from this.
import { bandHeadings } from '#foundation/column-key.ts';
import {
  isArithmetic,
  operandsOf,
  type Questionnaire,
  type Scope,
} from '#renderer/engine/index.ts';
import type {
  Expression,
  FactTest,
  InputTest,
  TableExpression,
  TariffFactor,
} from '#schemas/generated/config.ts';
import { expressionOf, stepsOf } from '#schemas/tariff.ts';
import { allMentions, type Mention } from '../checks/references/mentions.ts';
import type { BrandDraft, SchemeDraft } from '../draft.ts';
import { positionOf } from '../source/positions.ts';
import type { Meaning } from './cells.ts';
import { ofLiterals, originsOf, type ColumnName, type Origin } from './origins.ts';

export interface Use extends Pick<Meaning, 'type' | 'step' | 'mayBeEmpty'> {
  column: ColumnName;
  words?: string[];
  /** Another table's column, whose cells this one's are matched with. */
  partner?: ColumnName;
  /** Set for a key. */
  isKey?: boolean;
  /** The file of a condition that tests it, or of an expression that picks a row by it. */
  testedIn?: string;
}

type Demand = Omit<Use, 'column'>;

const imposed = (origins: readonly Origin[], demand: Demand): Use[] =>
  origins.flatMap(({ column }) => (column ? { column, ...demand } : []));

function inTest(questionnaire: Questionnaire, test: InputTest | FactTest, scope: Scope): Use[] {
  const named = [test.equals ?? [], test.in ?? []].flat();
  const bounds = [test.min, test.max, test.above, test.below].filter(
    (each) => typeof each === 'number',
  );
  const demand = { ...ofLiterals([...named, ...bounds]), testedIn: positionOf(test).file };
  return imposed(originsOf(questionnaire, test, scope), demand);
}

function inRate(questionnaire: Questionnaire, node: TableExpression, scope: Scope): Use[] {
  const own = (heading: string): ColumnName => ({ kind: 'rates', table: node.table, heading });
  const matched = Object.entries(node.match ?? {}).flatMap(([name, key]): Use[] => {
    const origins = originsOf(questionnaire, key, scope);
    const type = origins.some((each) => each.type === 'date') ? 'date' : 'number';
    return [
      { column: own(name), isKey: true },
      ...origins.map(({ column, ...rest }) => ({ ...rest, column: own(name), partner: column })),
      // Only the columns that the table turns out to have will count: the key's, or its band's.
      ...bandHeadings(name).flatMap((heading): Use[] => [
        { column: own(heading), type, mayBeEmpty: true, isKey: true },
        ...imposed(origins, { partner: own(heading) }),
      ]),
      ...imposed(origins, { partner: own(name), testedIn: positionOf(node).file }),
    ];
  });
  const curves = Object.entries(node.interpolate ?? {}).flatMap(([name, key]): Use[] => [
    { column: own(name), type: 'number', isKey: true },
    ...imposed(
      [...originsOf(questionnaire, key, scope), ...originsOf(questionnaire, node, scope)],
      { type: 'number' },
    ),
  ]);
  return [...matched, ...curves];
}

function inMention(questionnaire: Questionnaire, { kind, node, scope }: Mention): Use[] {
  if (kind === 'input' || kind === 'fact') return inTest(questionnaire, node, scope);
  if (kind !== 'table') return [];
  const { otherwise } = node;
  // What stands in for a missing row is like the cells. A lookup's may be a mere marker.
  const like = otherwise === undefined || 'lookup' in node ? {} : ofLiterals([otherwise]);
  const read = imposed(originsOf(questionnaire, node, scope), like);
  return 'lookup' in node ? read : [...read, ...inRate(questionnaire, node, scope)];
}

function inArithmetic(questionnaire: Questionnaire, node: Expression): Use[] {
  const takesNumbers = isArithmetic(node) || 'round' in node || 'over' in node;
  return operandsOf(node).flatMap((operand) => [
    ...(takesNumbers
      ? imposed(originsOf(questionnaire, operand, undefined), { type: 'number' })
      : []),
    ...inArithmetic(questionnaire, operand),
  ]);
}

function inStep(questionnaire: Questionnaire, step: TariffFactor): Use[] {
  const expression = expressionOf(step);
  if (!expression) return [];
  const demand: Demand = { type: 'number', step: step.add === undefined ? 'factor' : 'add' };
  return [
    ...imposed(originsOf(questionnaire, expression, undefined), demand),
    ...inArithmetic(questionnaire, expression),
  ];
}

export function usesIn(scheme: SchemeDraft, brand: BrandDraft): Use[] {
  const { questionnaire } = scheme;
  return [
    ...allMentions(scheme, brand).flatMap((mention) => inMention(questionnaire, mention)),
    ...[...questionnaire.facts.values()].flatMap((fact) => inArithmetic(questionnaire, fact)),
    ...stepsOf(scheme).flatMap(({ step }) => inStep(questionnaire, step)),
  ];
}
