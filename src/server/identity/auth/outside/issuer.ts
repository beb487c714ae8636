import { createRemoteJWKSet, errors, jwtVerify, type JWTVerifyGetKey } from 'jose';
import { callProvider, providerUrl } from '#providers/call-provider.ts';
import { ProviderUnavailable } from '#providers/provider-unavailable.ts';
import { textAt } from '#providers/read-reply.ts';
import type { IssuerSettings, OutsideIssuer } from '#server/platform/index.ts';

const provider = 'The sign-in issuer';

async function discoverKeys(issuer: string): Promise<JWTVerifyGetKey> {
  const discovery = providerUrl(issuer, '.well-known/openid-configuration');
  const { body } = await callProvider(provider, discovery);
  const keysUrl = textAt(body, 'jwks_uri');
  if (!keysUrl || textAt(body, 'issuer') !== issuer) {
    throw new ProviderUnavailable(provider, `${discovery} does not give the keys of "${issuer}"`);
  }
  const keys = createRemoteJWKSet(new URL(keysUrl));
  // An outage must not pass for a bad token, which would sign everybody out.
  return (header, token) =>
    keys(header, token).catch((error: unknown) => {
      const tokenFaults = [
        errors.JWKSNoMatchingKey,
        errors.JWKSMultipleMatchingKeys,
        errors.JOSENotSupported,
      ];
      if (tokenFaults.some((fault) => error instanceof fault)) throw error;
      throw new ProviderUnavailable(provider, 'its keys could not be read');
    });
}

/** The issuer is first called when a token needs it, so the server starts while it is down. */
export function openIssuer(settings: IssuerSettings): OutsideIssuer {
  const { issuer, audience } = settings;
  let keys: JWTVerifyGetKey | undefined;
  const keyFor: JWTVerifyGetKey = async (header, token) => {
    keys ??= await discoverKeys(issuer);
    return keys(header, token);
  };
  return {
    ...settings,
    async verify(token) {
      try {
        const expected = { issuer, audience, requiredClaims: ['exp', 'sub'], clockTolerance: 5 };
        return (await jwtVerify(token, keyFor, expected)).payload;
      } catch (error) {
        if (error instanceof errors.JOSEError) return undefined;
        throw error;
      }
    },
  };
}
