// Questions run down the middle in the order asked. Arcs on the left join question to question, and
// curves on the right lead to the rules, each of which sits near the answers that it reads.
import type { Diagram, Link } from '../../protocol.ts';

export const box = { width: 250, height: 24 };
export const columns = { questions: 190, rules: 640 };
const pitch = 28;

export interface Node {
  id: string;
  label: string;
  kind: string;
  x: number;
  y: number;
}

export interface Layout {
  width: number;
  height: number;
  headings: { text: string; y: number }[];
  nodes: Node[];
  edges: (Link & { path: string })[];
}

function pathBetween(from: Node, to: Node): string {
  const [start, end] = [from.y + box.height / 2, to.y + box.height / 2];
  if (from.x === to.x) {
    const reach = from.x - Math.min(from.x * 1.25, 20 + 7 * Math.sqrt(Math.abs(end - start)));
    return `M${from.x} ${start}C${reach} ${start} ${reach} ${end} ${to.x - 2} ${end}`;
  }
  const middle = (from.x + box.width + to.x) / 2;
  return `M${from.x + box.width} ${start}C${middle} ${start} ${middle} ${end} ${to.x - 2} ${end}`;
}

export function layOut({ questions, links }: Diagram): Layout {
  const headings: Layout['headings'] = [];
  const nodes = new Map<string, Node>();
  let y = 0;
  for (const { id, formId, label } of questions) {
    if (headings.at(-1)?.text !== formId) {
      headings.push({ text: formId, y: y + pitch });
      y += pitch + 10;
    }
    nodes.set(id, { id, label, kind: 'question', x: columns.questions, y });
    y += pitch;
  }

  const rules = [...new Set(links.map(({ to }) => to))]
    .filter((id) => !nodes.has(id))
    .map((id) => {
      const heights = links
        .filter(({ to }) => to === id)
        .map(({ from }) => nodes.get(from)?.y ?? 0);
      return { id, wanted: Math.min(...heights) };
    })
    .toSorted((a, b) => a.wanted - b.wanted);
  let free = 0;
  for (const { id, wanted } of rules) {
    const [kind = '', label = ''] = id.split(' ');
    nodes.set(id, { id, label, kind, x: columns.rules, y: Math.max(free, wanted) });
    free = Math.max(free, wanted) + pitch;
  }

  const edges = links.flatMap((link) => {
    const [from, to] = [nodes.get(link.from), nodes.get(link.to)];
    return from && to ? [{ ...link, path: pathBetween(from, to) }] : [];
  });
  return {
    width: columns.rules + box.width + 2,
    height: Math.max(y, free),
    headings,
    nodes: [...nodes.values()],
    edges,
  };
}
