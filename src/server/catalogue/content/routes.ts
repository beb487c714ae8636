import { listOf, shape, type Api, type Services } from '#server/platform/index.ts';
import { findProduct } from '../products/archive.ts';
import { coverPage, helpPage, listCovers } from './service.ts';

const html = 'text/html; charset=utf-8';

/** What the brand's content base address serves, unless it points elsewhere. */
export function contentRoutes(app: Api, services: Services): void {
  const querystring = shape('ProductQuery');
  const schema = {
    querystring,
    params: shape('SchemeParams'),
    response: { 200: listOf(shape('CoverContent')) },
  };

  for (const list of ['exposures', 'optional']) {
    app.get(`/content/:schemeCode/${list}`, { schema }, async ({ visit, params, query }) =>
      listCovers(visit, await findProduct(services, visit, params, query), list === 'optional'),
    );
  }

  app.get(
    '/content/:schemeCode/:wordingVersion/:page',
    { schema: { params: shape('CoverPageParams'), querystring } },
    async ({ visit, params, query }, reply) => {
      const product = await findProduct(services, visit, params, query);
      return reply.type(html).send(coverPage(visit, product, params));
    },
  );

  app.get(
    '/content/questions/:helpLink.html',
    { schema: { params: shape('HelpPageParams') } },
    ({ visit, params }, reply) => void reply.type(html).send(helpPage(visit, params.helpLink)),
  );
}
