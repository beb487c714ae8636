import { parseSync, Visitor, type Plugin } from 'vite';

/** Where each object literal opens that starts with a spread and has more after it. */
function leadingSpreads(code: string): number[] {
  const starts: number[] = [];
  new Visitor({
    ObjectExpression({ properties: [first, second], start }) {
      if (first?.type === 'SpreadElement' && second) starts.push(start + 1);
    },
  }).visit(parseSync('chunk.js', code).program);
  return starts.toSorted((a, b) => a - b);
}

/**
 * On Node 20, `{ ...old, added }` takes twenty times as long as the same with anything before the
 * spread. This puts a spread of nothing there, which changes no result.
 */
export function quickSpreads(): Plugin {
  return {
    name: 'quick-spreads',
    // After the bundler, which would tidy it away.
    generateBundle(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'chunk') continue;
        const cuts = [0, ...leadingSpreads(file.code)];
        file.code = cuts.map((at, index) => file.code.slice(at, cuts[index + 1])).join('...null,');
      }
    },
  };
}
