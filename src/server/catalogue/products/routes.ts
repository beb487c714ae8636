import { compress, fileOf, found, shape, type Api, type Services } from '#server/platform/index.ts';
import { findProduct } from './archive.ts';
import { viewProduct } from './product-view.ts';
import { validatorCode } from './validator-modules.ts';

export function productRoutes(api: Api, services: Services): void {
  const { db, archive } = services;
  api.get(
    '/products/:schemeCode',
    {
      config: { access: 'session' },
      compress,
      schema: {
        summary: "A product's questions and their wording",
        params: shape('SchemeParams'),
        querystring: shape('ProductQuery'),
        response: { 200: shape('ProductView') },
      },
    },
    async ({ caller, params, query }) =>
      viewProduct(await findProduct(services, caller, params, query), caller),
  );

  api.get(
    '/validators/:configHash/:moduleHash.js',
    {
      config: { access: 'anyone' },
      compress,
      schema: {
        summary: "The questions' schemas, compiled to a script",
        params: shape('ValidatorParams'),
        response: { 200: fileOf('text/javascript') },
      },
    },
    async ({ visit, params }, reply) => {
      const product = await archive.find(db, visit.brand, params.configHash);
      const code = found(product && validatorCode(product, params.moduleHash), 'script');
      reply.type('text/javascript').header('cache-control', 'public, max-age=31536000, immutable');
      return code;
    },
  );
}
