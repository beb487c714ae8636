import { knownPermissions } from '#domain/permissions.ts';
import { admitUser, readEmail, signAccessToken, updateUser } from '#server/identity/index.ts';
import { ApiProblem, shape, type Api, type Services } from '#server/platform/index.ts';

export function userRoutes(sandbox: Api, { db, signIn }: Services): void {
  sandbox.post(
    '/users',
    { schema: { body: shape('NewSandboxUser'), response: { 200: shape('SandboxUser') } } },
    async ({ visit, body }) => {
      const email = readEmail(body.email, visit);
      if (!email) {
        throw new ApiProblem(422, 'invalid-email', [
          { path: 'email', code: 'invalid', message: 'It must be an e-mail address.' },
        ]);
      }
      const admitted = await admitUser(db, visit.brand.id, { email });
      const user = await updateUser(db, admitted, { permissions: body.permissions });
      const accessToken = await signAccessToken(signIn(visit.brand).keys, visit, user, '24h');
      return { userId: user.id, accessToken };
    },
  );
  sandbox.post(
    '/admin',
    { schema: { response: { 200: shape('DemoAdmin') } } },
    async ({ visit }) => {
      const { brand } = visit;
      const email = 'demo.admin@example.com';
      const permissions = knownPermissions(brand.products.values());
      const user = await updateUser(db, await admitUser(db, brand.id, { email }), { permissions });
      const accessToken = await signAccessToken(signIn(brand).keys, visit, user, '24h');
      return { userId: user.id, email, accessToken };
    },
  );
}
