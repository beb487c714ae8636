import { admitUser, readEmail, signAccessToken, updateUser } from '#server/identity/index.ts';
import { ApiProblem, shape, type Api, type Services } from '#server/platform/index.ts';

export function userRoutes(sandbox: Api, { db, signIn }: Services): void {
  sandbox.post(
    '/users',
    { schema: { body: shape('NewSandboxUser'), response: { 200: shape('SandboxUser') } } },
    async ({ visit, body }) => {
      const email = readEmail(body.email, visit);
      if (!email) {
        const error = { path: 'email', code: 'invalid', message: 'It must be an e-mail address.' };
        throw new ApiProblem(422, 'invalid-email', `email: ${error.message}`, [error]);
      }
      const admitted = await admitUser(db, visit.brand.id, { email });
      const user = await updateUser(db, admitted, { permissions: body.permissions });
      const accessToken = await signAccessToken(signIn(visit.brand).keys, visit, user, '24h');
      return { userId: user.id, accessToken };
    },
  );
}
