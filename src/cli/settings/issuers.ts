import { StartupError, type Brands, type IssuerSettings } from '#server/platform/index.ts';
import type { Settings } from './settings.ts';

type Source = Pick<Settings, 'variables' | 'mode'>;

function readIssuer(
  { variables, mode }: Source,
  prefix: string,
  found: string[],
): IssuerSettings | undefined {
  const read = (name: string, fallback = ''): string => variables[prefix + name] || fallback;
  const required = ['ISSUER', 'CLIENT_ID', 'AUDIENCE'];
  const missing = required.filter((name) => !read(name));
  if (missing.length === required.length) return undefined;

  const addresses = [read('ISSUER'), ...read('OTHER_ORIGINS').split(/[\s,]+/)].filter(Boolean);
  const allowed = mode === 'live' ? /^https:\/\// : /^https?:\/\//;
  const problems = [
    ...missing.map((name) => `${prefix}${name} must be set to use an outside issuer.`),
    ...addresses
      .filter((address) => !allowed.test(address) || !URL.canParse(address))
      .map((address) => `"${address}" in the ${prefix}* settings must be an https address.`),
  ];
  found.push(...problems);
  if (problems.length > 0) return undefined;
  return {
    issuer: read('ISSUER'),
    clientId: read('CLIENT_ID'),
    adminClientId: read('ADMIN_CLIENT_ID') || undefined,
    audience: read('AUDIENCE'),
    scope: read('SCOPE', 'openid profile email offline_access'),
    origins: addresses.map((address) => new URL(address).origin),
    claims: {
      email: read('EMAIL_CLAIM', 'email'),
      emailVerified: read('EMAIL_VERIFIED_CLAIM', 'email_verified'),
      permissions: read('PERMISSIONS_CLAIM', 'permissions'),
      connection: read('CONNECTION_CLAIM', 'connection'),
    },
  };
}

/** Outside issuers by brand: from <BRAND>_OIDC_*, or for the default brand from OIDC_* too. */
export function readIssuers(settings: Source, brands: Brands): Map<string, IssuerSettings> {
  const issuers = new Map<string, IssuerSettings>();
  const problems: string[] = [];
  for (const brand of brands.all) {
    const own = readIssuer(
      settings,
      `${brand.id.toUpperCase().replaceAll('-', '_')}_OIDC_`,
      problems,
    );
    const read =
      own ?? (brand === brands.forHost('') ? readIssuer(settings, 'OIDC_', problems) : undefined);
    if (!read) continue;
    for (const [other, { issuer, audience }] of issuers) {
      if (issuer !== read.issuer || audience !== read.audience) continue;
      problems.push(
        `${other} and ${brand.id} would accept each other's tokens. Give each its own audience.`,
      );
    }
    issuers.set(brand.id, read);
  }
  if (problems.length > 0) throw new StartupError(problems.join('\n'));
  return issuers;
}
