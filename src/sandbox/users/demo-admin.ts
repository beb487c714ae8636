import { knownPermissions } from '#domain/permissions.ts';
import { admitUser, signAccessToken, updateUser } from '#server/identity/index.ts';
import { shape, type Api, type Services } from '#server/platform/index.ts';

const email = 'demo.admin@example.com';

export function demoAdminRoutes(sandbox: Api, { db, signIn }: Services): void {
  sandbox.post(
    '/admin',
    { schema: { response: { 200: shape('DemoAdmin') } } },
    async ({ visit }) => {
      const { brand } = visit;
      const permissions = knownPermissions(brand.products.values());
      const user = await updateUser(db, await admitUser(db, brand.id, { email }), { permissions });
      const accessToken = await signAccessToken(signIn(brand).keys, visit, user, '24h');
      return { userId: user.id, email, accessToken };
    },
  );
}
