import { listOf, shape, type Api } from '../http/api.ts';
import { coverPage, helpPage, listCovers } from './service.ts';

const html = 'text/html; charset=utf-8';

/** What the brand's content base address serves, unless it points elsewhere. */
export function contentRoutes(app: Api): void {
  const schema = {
    params: shape('SchemeParams'),
    response: { 200: listOf(shape('CoverContent')) },
  };

  app.get('/content/:schemeCode/exposures', { schema }, ({ visit, params }) =>
    listCovers(visit, params.schemeCode, false),
  );

  app.get('/content/:schemeCode/optional', { schema }, ({ visit, params }) =>
    listCovers(visit, params.schemeCode, true),
  );

  app.get(
    '/content/:schemeCode/:wordingVersion/:page',
    { schema: { params: shape('CoverPageParams') } },
    ({ visit, params }, reply) => void reply.type(html).send(coverPage(visit, params)),
  );

  app.get(
    '/content/questions/:helpLink.html',
    { schema: { params: shape('HelpPageParams') } },
    ({ visit, params }, reply) => void reply.type(html).send(helpPage(visit, params.helpLink)),
  );
}
