import { errorAt } from '../../findings.ts';
import { positionOf } from '../../source/positions.ts';
import { documentPath } from '../../templates/paths.ts';
import { eachScheme, refer } from '../check.ts';
import { optionalCovers } from './covers.ts';

export const documents = eachScheme(({ settings }, brand) => {
  const covers = optionalCovers(brand);
  return (settings.documents ?? []).flatMap((document) => {
    const path = documentPath(document.id);
    const lacking = [...brand.wording].filter(([, { content }]) => content[path] === undefined);
    return [
      ...(covers ? refer(brand, document, 'cover', covers) : []),
      ...lacking.map(([language]) => {
        const message = `"${document.id}" needs the template content/${language}/${path}.`;
        return errorAt(positionOf(document, 'id'), 'missing-template', message);
      }),
    ];
  });
});
