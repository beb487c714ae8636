// One page with no script and nothing to fetch, so that it can be mailed or kept with a release.
import escapeHtml from 'escape-html';
import { firstOf, type Block } from './blocks.ts';
import { outlineOf, title, type Report } from './diff-outline.ts';
import { reportStyle } from './report-style.ts';

const mostDetails = 50;

const each = <Item>(items: readonly Item[], draw: (item: Item, at: number) => string): string =>
  items.map(draw).join('');

const wayOf = (text: string): string =>
  /^\+.*[1-9]/.test(text) ? ' rise' : /^-.*[1-9]/.test(text) ? ' fall' : '';

function tableHtml([header = [], ...rows]: string[][]): string {
  const kindOf = (at: number): string =>
    at > 0 && rows.every((row) => /^([+-]?\W?\d|the same|\w+ed$|no price)/.test(row[at] ?? ''))
      ? 'figure'
      : 'words';
  const cell = (text: string, at: number): string =>
    at === 0
      ? `<th scope="row">${escapeHtml(text)}</th>`
      : `<td class="${kindOf(at)}${wayOf(text)}">${escapeHtml(text)}</td>`;
  const head = each(
    header,
    (text, at) => `<th scope="col" class="${kindOf(at)}">${escapeHtml(text)}</th>`,
  );
  const body = each(rows, (row) => `<tr>${each(row, cell)}</tr>`);
  return `<div class="card" tabindex="0"><table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table></div>`;
}

function histogramHtml(bars: NonNullable<Block['bars']>): string {
  const most = Math.max(...bars.map(({ count }) => count));
  const drawn = each(bars, ({ label, count, way }) => {
    const kind = ['fall', 'same', 'rise'][way + 1];
    const size = count === 0 ? 0 : Math.max(0.01, count / most).toFixed(3);
    return `<li class="${kind}" style="--size:${size}"><span>${escapeHtml(label)}</span><i></i><b>${count}</b></li>`;
  });
  return `<figure class="card"><figcaption>Customers, by the change in their premium</figcaption><ol>${drawn}</ol></figure>`;
}

/** Marks a text's changes, which come as [-old-] and {+new+}. */
function detailHtml(detail: string): string {
  return escapeHtml(detail)
    .replace(/\[-(.*?)-\]/g, '<del>$1</del>')
    .replace(/\{\+(.*?)\+\}/g, '<ins>$1</ins>');
}

function itemsHtml(items: NonNullable<Block['items']>, isAlert?: boolean): string {
  const drawn = each(items, ({ text, details = [] }) => {
    const list = each(firstOf(details, mostDetails), (detail) => `<li>${detailHtml(detail)}</li>`);
    return `<li>${escapeHtml(text)}${list && `<ul>${list}</ul>`}</li>`;
  });
  return `<ul class="card${isAlert ? ' alert' : ''}">${drawn}</ul>`;
}

function blockHtml({ heading, note, figures, table, bars, items, isAlert }: Block): string {
  const tiles = each(
    figures ?? [],
    ({ label, value }) =>
      `<div class="card"><dt>${escapeHtml(label)}</dt><dd class="${wayOf(value)}">${escapeHtml(value)}</dd></div>`,
  );
  return [
    heading && `<h2>${escapeHtml(heading)}</h2>`,
    note && `<p>${escapeHtml(note)}</p>`,
    tiles && `<dl>${tiles}</dl>`,
    table && tableHtml(table),
    bars && histogramHtml(bars),
    items?.length && itemsHtml(items, isAlert),
  ]
    .filter(Boolean)
    .join('\n');
}

export function asHtml(report: Report): string {
  return `<!doctype html>
<html lang="en-GB">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${reportStyle}</style>
<main>
<h1>${title}</h1>
${outlineOf(report).map(blockHtml).join('\n')}
</main>
</html>`;
}
