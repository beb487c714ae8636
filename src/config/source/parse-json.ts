import {
  createScanner,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import { isRecord } from '#foundation/data.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { errorAt, type Finding } from '../findings.ts';
import {
  listOf,
  memberAt,
  recordOf,
  withoutKeys,
  type Member,
  type Position,
} from './positions.ts';

export const maxDepth = 64;

type Locate = (offset: number) => Position;

const causes: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'This is not JSON. Keys and text go between straight double quotes (").',
  InvalidNumberFormat: 'This is not a number.',
  PropertyNameExpected: 'A key in double quotes is expected here.',
  ValueExpected: 'A value is expected here.',
  ColonExpected: 'A colon is missing before this.',
  CommaExpected: 'A comma is missing before this.',
  CloseBraceExpected: 'A closing } is missing.',
  CloseBracketExpected: 'A closing ] is missing.',
  EndOfFileExpected: 'The file goes on after its last closing bracket.',
  UnexpectedEndOfComment: 'This comment is never closed with */.',
  UnexpectedEndOfString: 'This text has no closing double quote on its line.',
  UnexpectedEndOfNumber: 'This number is unfinished.',
  InvalidUnicode: 'In this text, \\u is not followed by four hexadecimal digits.',
  InvalidEscapeCharacter: 'This text has a lone backslash. Write it twice: \\\\.',
  InvalidCharacter: 'This text has a tab or another control character. Write a tab as \\t.',
};

function locator(file: string, text: string): Locate {
  const starts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  return (offset) => {
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return { file, line: low + 1, column: offset - (starts[low] ?? 0) + 1 };
  };
}

/** Scanned before parsing, because the parser recurses. */
function offsetPastDepth(text: string): number | undefined {
  const scanner = createScanner(text, true);
  const closers: string[] = [];
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const token = text[scanner.getTokenOffset()];
    if (token === '{' || token === '[') closers.push(token === '{' ? '}' : ']');
    else if (token === closers.at(-1)) closers.pop();
    if (closers.length > maxDepth) return scanner.getTokenOffset();
  }
  return undefined;
}

function toValue(node: Node, locate: Locate, findings: Finding[]): unknown {
  const toMember = (child: Node, key = ''): Member =>
    memberAt(locate(child.offset), key, toValue(child, locate, findings));
  const children = node.children ?? [];
  if (node.type === 'array') {
    const entries = children.map((child) => toMember(child));
    return listOf(locate(node.offset), entries);
  }
  if (node.type !== 'object') return node.value;

  const members = new Map<string, Member>();
  for (const [keyNode, valueNode] of children.map((property) => property.children ?? [])) {
    if (!keyNode || !valueNode) continue;
    const [key, keyAt] = [String(keyNode.value), locate(keyNode.offset)];
    const earlier = members.get(key)?.keyAt.line;
    if (earlier) {
      const message = `"${key}" is already set on line ${earlier}. Keep one of the two.`;
      findings.push(errorAt(keyAt, 'duplicate-key', message));
    }
    members.set(key, { ...toMember(valueNode, key), keyAt });
  }
  return recordOf(locate(node.offset), [...members.values()]);
}

/** Reads an object, less its `$schema`. Comments and trailing commas are fine. */
export function parseJson(file: string, text: string, findings: Finding[]): Answers | undefined {
  const locate = locator(file, text);
  const refuse = (offset: number, rule: Finding['rule'], message: string): undefined => {
    findings.push(errorAt(locate(offset), rule, message));
  };
  if (!text.trim()) return refuse(0, 'syntax', 'The file is empty. Write {} or delete it.');

  const deep = offsetPastDepth(text);
  if (deep !== undefined) {
    return refuse(deep, 'too-deep', `This is nested more than ${maxDepth} levels deep.`);
  }
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  // Whatever follows the first error is mostly its echo.
  const [error] = errors;
  if (error) {
    const cause = causes[printParseErrorCode(error.error)] ?? 'This is not JSON.';
    return refuse(error.offset, 'syntax', cause);
  }
  const value = tree && toValue(tree, locate, findings);
  if (isRecord(value)) return withoutKeys(value, ['$schema']);
  return refuse(tree?.offset ?? 0, 'syntax', 'The file must hold one object, between { and }.');
}
