import { isList, isRecord, valueAt } from '#foundation/data.ts';
import { onceFor } from '#foundation/memo.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { errorAt } from '../findings.ts';
import { shapes } from '../language/schemas.ts';
import { doubt, emptyReport, isInDoubt, type Report } from '../report.ts';
import type { Rule } from '../rules.ts';
import {
  memberAt,
  membersOf,
  positionOf,
  recordOf,
  withOnly,
  withoutKeys,
  withMembers,
} from '../source/positions.ts';
import { notA } from '../suggest.ts';
import { mergeLayers, mergeRecord, waitingLayers } from './overlay.ts';

/** A form's id, then the names down to one of its inputs. */
type Address = readonly string[];

/** The question that each borrowed one came from. Both are a form's id, then a dotted name. */
export type Lenders = ReadonlyMap<string, string>;

interface Borrowing {
  forms: ReadonlyMap<string, Answers>;
  lenders: Map<string, string>;
  /** The borrowing inputs being worked out, to notice one that comes round again. */
  open: Set<string>;
  report: Report;
}

function inputsOf(parent: Answers | undefined): Answers[] {
  return isList(parent?.inputs) ? parent.inputs.filter(isRecord) : [];
}

/** The input at an address, with whatever it and those above it borrow filled in. */
function find(borrowing: Borrowing, address: Address): Answers | undefined {
  if (address.length === 1) return borrowing.forms.get(address[0] ?? '');
  const siblings = inputsOf(find(borrowing, address.slice(0, -1)));
  const input = siblings.find(({ name }) => name === address.at(-1));
  return input && fillIn(borrowing, input, address);
}

/** Its page is one of the section that it came from. */
const offPage = onceFor((input: Answers) => withoutKeys(input, ['page']));

/** Outside its section, an input still has to say what kind of change saves it. */
function withChange(input: Answers, section: Answers): Answers {
  if (!section.change || valueAt(input, ['meta', 'change'])) return input;
  const at = positionOf(section, 'change');
  const meta = recordOf(at, [memberAt(at, 'change', section.change)]);
  const patch = recordOf(at, [memberAt(at, 'meta', meta)]);
  return mergeRecord(input, patch, shapes.input.schema, emptyReport());
}

/** It is the same object until one of the two is edited, so what is laid over it is not merged again. */
const lentOutside = onceFor((section: Answers) =>
  onceFor((input: Answers) => withChange(offPage(input), section)),
);

function lend(borrowing: Borrowing, stub: Answers, address: Address): Answers | undefined {
  const { forms, lenders, open, report } = borrowing;
  const [formId = '', ...names] = address;
  const [id, name] = [address.join('.'), String(stub.name)];
  const from = typeof stub.from === 'string' ? stub.from : JSON.stringify(stub.from);
  const refuse = (key: string, rule: Rule, message: string): undefined => {
    report.findings.push(errorAt(positionOf(stub, key), rule, message));
    doubt(report, name);
  };
  const lender = forms.get(from);
  if (!lender) {
    return refuse('from', 'unknown-section', notA(from, 'a section or form', forms.keys()));
  }
  if (open.has(id)) {
    if (isInDoubt(report, name)) return undefined;
    return refuse('from', 'cycle', `"${name}" is borrowed, in the end, from itself.`);
  }

  open.add(id);
  // An input in a group is looked for in the same group there, and then at the top.
  const nested = names.length > 1 && from !== formId && find(borrowing, [from, ...names]);
  const source = nested || find(borrowing, [from, name]);
  open.delete(id);
  if (!source) {
    if (isInDoubt(report, name)) return undefined;
    const known = inputsOf(lender).map((input) => String(input.name));
    return refuse('name', 'unknown-input', notA(name, `an input of "${from}"`, known));
  }
  lenders.set(id, [from, ...(nested ? names : [name])].join('.'));
  const needsChange = names.length === 1 && !forms.get(formId)?.change;
  return needsChange ? lentOutside(lender)(source) : offPage(source);
}

function fillIn(borrowing: Borrowing, input: Answers, address: Address): Answers | undefined {
  const layers = waitingLayers(input);
  if (!layers) return input;
  const source = input.from === null ? undefined : lend(borrowing, input, address);
  if (source || input.from === null) {
    return mergeLayers(layers, shapes.input.schema, borrowing.report, source);
  }
  doubt(borrowing.report, layers);
  return undefined;
}

function fillInAll(
  borrowing: Borrowing,
  parent: Answers,
  address: Address,
  stubsAbove: readonly Answers[],
): Answers {
  if (!isList(parent.inputs)) return parent;
  const lender = borrowing.lenders.get(address.join('.'));
  const members = membersOf(parent.inputs).flatMap((member) => {
    const { value } = member;
    if (!isRecord(value)) return [member];
    const here = [...address, String(value.name)];
    if (stubsAbove.includes(value)) {
      const message = `"${here.at(-1)}" is borrowed into itself.`;
      borrowing.report.findings.push(errorAt(positionOf(value, 'from'), 'cycle', message));
      return [];
    }
    if (lender) borrowing.lenders.set(here.join('.'), `${lender}.${here.at(-1)}`);
    const input = fillIn(borrowing, value, here);
    if (!input) return [];
    return [{ ...member, value: fillInAll(borrowing, input, here, [...stubsAbove, value]) }];
  });
  const inputs = withOnly(parent.inputs, members);
  if (inputs === parent.inputs) return parent;
  const own = membersOf(parent).filter(({ key }) => key === 'inputs');
  return withMembers(
    parent,
    own.map((member) => ({ ...member, value: inputs })),
  );
}

/** Replaces each input that has `from` with the one it names, under its own keys. */
export function borrowInputs(
  forms: ReadonlyMap<string, Answers>,
  report: Report,
): { forms: Map<string, Answers>; lenders: Lenders } {
  const borrowing: Borrowing = { forms, lenders: new Map(), open: new Set(), report };
  const filled = [...forms].map(
    ([id, form]) => [id, fillInAll(borrowing, form, [id], [])] as const,
  );
  return { forms: new Map(filled), lenders: borrowing.lenders };
}
