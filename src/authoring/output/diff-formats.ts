import { toMarkdown } from 'mdast-util-to-markdown';
import { aligned } from './aligned.ts';
import { firstOf, type Block } from './blocks.ts';
import { asHtml } from './diff-html.ts';
import { outlineOf, title, type Report } from './diff-outline.ts';

/** GitHub refuses a comment of more than 65,536 characters. */
const longestComment = 60_000;
const mostDetails = { text: 20, markdown: 8 };
const longestDetail = 240;

function tableIn({ table = [], bars }: Block): string[][] {
  if (!bars) return table;
  const most = Math.max(...bars.map(({ count }) => count));
  const rows = bars.map(({ label, count }) => [
    label,
    String(count),
    '█'.repeat(Math.ceil((30 * count) / most)),
  ]);
  return [['Change in premium', 'Customers', ''], ...rows];
}

function textBlock(block: Block): string {
  const { heading, note, items = [] } = block;
  const table = tableIn(block);
  const lines = [
    ...(note ? [note] : []),
    ...(note && table.length > 0 ? [''] : []),
    ...aligned(table),
    ...items.flatMap(({ text, details = [] }) => [
      text,
      ...firstOf(details, mostDetails.text).map((each) => `    ${each}`),
    ]),
  ];
  return [...(heading ? [heading] : []), ...lines.map((line) => `  ${line}`.trimEnd())].join('\n');
}

/** Markup on GitHub, though not in CommonMark. */
const unsafe = ['|', '~', '$', '#'].map((character) => ({ character }));

/** Wording is an author's own text, and must not become markup or a mention in a pull request. */
function escaped(text: string): string {
  const short = text.length > longestDetail ? `${text.slice(0, longestDetail)}…` : text;
  const value = short.replace(/\s+/g, ' ').replaceAll('@', '@\u200b');
  return toMarkdown({ type: 'paragraph', children: [{ type: 'text', value }] }, { unsafe }).trim();
}

function markdownLines(block: Block): string[] {
  const { heading, note, items = [] } = block;
  const table = tableIn(block);
  const [header, ...rows] = table.map((row) => `| ${row.map(escaped).join(' | ')} |`);
  return [
    ...(heading ? [`### ${escaped(heading)}`, ''] : []),
    ...(note ? [escaped(note), ''] : []),
    ...(header ? [header, `|${' --- |'.repeat(table[0]?.length ?? 0)}`, ...rows, ''] : []),
    ...items.flatMap(({ text, details = [] }) => [
      `- ${escaped(text)}`,
      ...firstOf(details, mostDetails.markdown).map((each) => `  - ${escaped(each)}`),
    ]),
    ...(items.length > 0 ? [''] : []),
  ];
}

function asMarkdown(report: Report): string {
  const lines = [`## ${title}`, '', ...outlineOf(report).flatMap(markdownLines)];
  const whole = lines.join('\n').trimEnd();
  if (whole.length <= longestComment) return whole;
  const kept = whole.slice(0, whole.lastIndexOf('\n', longestComment));
  return `${kept}\n\nThe rest does not fit a comment. Run \`coverform diff --format json\` to see it all.`;
}

export const diffFormats = {
  text: (report: Report): string => outlineOf(report).map(textBlock).join('\n\n'),
  json: (report: Report): string => JSON.stringify(report, null, 2),
  markdown: asMarkdown,
  html: asHtml,
};
