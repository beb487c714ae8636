import type { TestServer } from '../api/server.ts';
import { priceOf, type ApiClient } from './api-client.ts';
import { flatTariff } from './flat-tariff.ts';

export const secret = 'Known to the fraud team';

/** £50 a month, with no row for more than 500,000 miles. Over 50,000 refers, and exactly 77,777 is declined. */
export function referralConfig() {
  const rows = [{ when: { input: 'annualMileage', max: 500_000 }, factor: 1 }];
  return {
    ...flatTariff([{ id: 'miles', rows }]),
    'halden/underwriting.json': (json) =>
      Object.assign(json, {
        declines: [{ id: 'ownRisk', when: { input: 'annualMileage', equals: 77_777 } }],
        authorities: [
          {
            id: 'underwriter',
            hasPermissions: ['action:decide-referrals'],
            maxLoadingPercent: 50,
            mayAccept: ['mileage', 'driverAge', 'declarations'],
          },
          { id: 'senior', hasPermissions: ['action:senior'] },
        ],
      }),
    'halden/wording/en/product.json': (json) =>
      Object.assign(json, { declines: { ownRisk: 'We never cover this.' } }),
  };
}

/** An underwriter who acts for one customer. `path` is such as `proposals/CODE`. */
export async function underwriterFor(server: TestServer, customerId: string, ...more: string[]) {
  const admin = await server.admin(customerId, ['action:decide-referrals', ...more]);
  const decide = (path: string, decision: string, terms = {}) =>
    admin.post(`/api/admin/${path}/referral/decision`, { decision, note: secret, ...terms });
  return {
    ...admin,
    accept: (path: string, terms?: object) => decide(path, 'accept', terms),
    decline: (path: string) => decide(path, 'decline'),
    read: async (path: string) => (await admin.get(`/api/admin/${path}/referral/case`)).body,
    queue: async () =>
      (await admin.get('/api/admin/work')).body.filter((item) => item.customerId === customerId),
  };
}

export const mailTo = async (anyone: ApiClient, to: string, subject: RegExp): Promise<any[]> =>
  (await anyone.get('/sandbox/inbox')).body.filter(
    (mail) => mail.to === to && subject.test(mail.subject),
  );

export const standing = (proposal) => [proposal.status, proposal.referral, priceOf(proposal)];
