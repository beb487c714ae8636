import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';

/** An issuer in the manner of Auth0, on loopback. It signs `person` in without asking. */
export async function startOutsideIssuer() {
  const { privateKey, publicKey } = await generateKeyPair('RS256');
  const keys = [{ ...(await exportJWK(publicKey)), kid: 'one' }];
  const audience = 'https://api.halden.example';
  const state = { down: false, person: {} as object, refusal: undefined as object | undefined };
  let asked = new URLSearchParams();

  const sign = (claims: object, key = privateKey) =>
    new SignJWT({ iss: issuer, aud: audience, exp: Math.floor(Date.now() / 1000) + 600, ...claims })
      .setProtectedHeader({ alg: 'RS256', kid: 'one' })
      .sign(key);

  async function tokens(form: URLSearchParams) {
    const challenge = createHash('sha256').update(form.get('code_verifier')!).digest('base64url');
    if (challenge !== asked.get('code_challenge')) return { error: 'invalid_grant' };
    return {
      token_type: 'Bearer',
      expires_in: 600,
      access_token: await sign({ ...state.person, aud: asked.get('audience') }),
      id_token: await sign({ ...state.person, aud: 'app' }),
    };
  }

  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url!, issuer);
    const json = (body: object) =>
      response
        .writeHead(200, { 'content-type': 'application/json', 'access-control-allow-origin': '*' })
        .end(JSON.stringify(body));
    if (state.down) return response.writeHead(503).end();
    if (pathname === '/keys') return json({ keys });
    if (pathname === '/token') return json(await tokens(new URLSearchParams(await text(request))));
    if (pathname === '/authorize') {
      asked = searchParams;
      const answer = { state: asked.get('state')!, ...(state.refusal ?? { code: 'code' }) };
      const location = `${asked.get('redirect_uri')}?${new URLSearchParams(answer)}`;
      return response.writeHead(302, { location }).end();
    }
    return json({
      issuer,
      jwks_uri: `${issuer}keys`,
      authorization_endpoint: `${issuer}authorize`,
      token_endpoint: `${issuer}token`,
    });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const issuer: string = `http://127.0.0.1:${(server.address() as any).port}/`;

  return {
    issuer,
    state,
    sign,
    settings: { OIDC_ISSUER: issuer, OIDC_CLIENT_ID: 'app', OIDC_AUDIENCE: audience },
    close: () => server.close().closeAllConnections(),
  };
}
