// Changes a JSON text into one with another value, and touches as little as it can. jsonc-parser's
// own `modify` lays out again each line that it touches, and drops the comments beside a removal.
import { getNodeValue, parseTree, type Node } from 'jsonc-parser';
import { isList, isRecord, valueUnder } from '#foundation/data.ts';
import { fits, labelOf, membersIn, print, type Layout } from './print.ts';

/** A key or an entry as it is written. Its comments move with it. */
interface Written {
  key?: string;
  node: Node;
  /** What tells it from its neighbours. */
  identity: string;
  above: string;
  label: string;
  beside: string;
}

const endOf = ({ offset, length }: Node): number => offset + length;

function identityOf(key: string | undefined, value: unknown): string {
  return key ?? JSON.stringify(valueUnder(value, 'id') ?? valueUnder(value, 'name') ?? value);
}

/** What lies between two members: the rest of one's line, and all that is above the other. */
function splitGap(gap: string): { beside: string; above: string; hasComma: boolean } {
  const all: string[] = gap.match(/\/\/[^\r\n]*|\/\*[^]*?\*\/|\r\n|[^]/g) ?? [];
  const tokens = all.filter((token) => token !== ',');
  const lineEnd = tokens.findIndex((token) => /^[\r\n]/.test(token));
  const at = lineEnd < 0 ? Math.max(0, all.indexOf(',')) : lineEnd;
  return {
    beside: tokens.slice(0, at).join(''),
    above: tokens.slice(at).join(''),
    hasComma: tokens.length < all.length,
  };
}

/** Each wanted member's old self: that of the same name, or else the one whose place it takes. */
function pairUp(written: Written[], wanted: ReturnType<typeof membersIn>): (Written | undefined)[] {
  const left = new Set(written);
  const take = (old: Written | undefined): Written | undefined =>
    old && left.delete(old) ? old : undefined;
  return wanted
    .map(({ key, value }) => identityOf(key, value))
    .map((identity) => take(written.find((old) => old.identity === identity && left.has(old))))
    .map((old, at) => old ?? (written.length === wanted.length ? take(written[at]) : undefined));
}

function rewriteMembers(text: string, parent: Node, value: unknown, layout: Layout): string {
  const children = parent.children ?? [];
  const starts = [...children.map(({ offset }) => offset), endOf(parent) - 1];
  const gaps = [parent.offset + 1, ...children.map(endOf)].map((from, at) =>
    splitGap(text.slice(from, starts[at])),
  );
  const written = children.map((child, at): Written => {
    const [name, node = child] = child.type === 'property' ? (child.children ?? []) : [];
    const key = name && String(name.value);
    return {
      key,
      node,
      identity: identityOf(key, name ?? getNodeValue(node)),
      above: gaps[at]?.above ?? '',
      label: text.slice(child.offset, node.offset),
      beside: gaps[at + 1]?.beside ?? '',
    };
  });

  const [opening, closing] = [gaps[0], gaps.at(-1)];
  const firstAbove = opening?.above ?? '';
  const isTall = firstAbove.includes('\n');
  const ownIndent = written[0] && /\n([ \t]*)$/.exec(firstAbove)?.[1];
  const indent = isTall ? (ownIndent ?? layout.indent + layout.step) : layout.indent;
  const usual = isTall ? layout.lineEnd + indent : ' ';
  const wanted = membersIn(value);
  const members = pairUp(written, wanted).map((old, at) => {
    const { key, value: each } = wanted[at] ?? {};
    const label = old && old.key === key ? old.label : labelOf(key);
    const inner = { ...layout, indent, taken: label.length + 1 };
    const keepsGap = old && (isTall || (at > 0 && old !== written[0]));
    const above = keepsGap ? old.above : at === 0 && !isTall ? firstAbove : usual;
    const body = old ? rewriteNode(text, old.node, each, inner) : print(each, inner);
    const comma = at < wanted.length - 1 || closing?.hasComma ? ',' : '';
    return { text: above + label + body + comma, beside: old?.beside ?? '' };
  });
  const pieces = [
    { text: text.charAt(parent.offset), beside: opening?.beside ?? '' },
    ...members,
    { text: (closing?.above ?? '') + text.charAt(endOf(parent) - 1), beside: '' },
  ];
  return pieces
    .map((piece, at) => {
      // A comment to the end of the line would swallow whatever came next on it.
      const isSwallowed = pieces[at - 1]?.beside.includes('//') && !/^[\r\n]/.test(piece.text);
      return (isSwallowed ? layout.lineEnd : '') + piece.text + piece.beside;
    })
    .join('');
}

const hasComment = (json: string): boolean => /\/[/*]/.test(json.replace(/"(\\.|[^"\\])*"/g, ''));

function rewriteNode(text: string, node: Node, value: unknown, layout: Layout): string {
  const old = text.slice(node.offset, endOf(node));
  if (JSON.stringify(getNodeValue(node)) === JSON.stringify(value)) return old;
  const isSameKind =
    node.type === 'array' ? isList(value) : node.type === 'object' && isRecord(value);
  if (!isSameKind) return print(value, layout);
  const rewritten = rewriteMembers(text, node, value, layout);
  if (hasComment(rewritten)) return rewritten;
  const wasOrIsEmpty = !node.children?.length || membersIn(value).length === 0;
  const outgrewLine = fits(old, layout) && !fits(rewritten, layout);
  return wasOrIsEmpty || outgrewLine ? print(value, layout) : rewritten;
}

export function rewrite(text: string, value: unknown): string {
  const root = parseTree(text, [], { allowTrailingComma: true });
  if (!root) throw new Error('Only JSON can be rewritten.');
  const layout = {
    indent: '',
    step: /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ',
    lineEnd: text.includes('\r\n') ? '\r\n' : '\n',
    taken: 0,
  };
  return (
    text.slice(0, root.offset) + rewriteNode(text, root, value, layout) + text.slice(endOf(root))
  );
}

/** Whether it says nothing, to the loader or to a reader. */
export function isHusk(text: string, value: object): boolean {
  return membersIn(value).every(({ key }) => key === '$schema') && !hasComment(text);
}
