import { shape, type Api, type Database, type Services } from '#server/platform/index.ts';
import { samplePostcodes } from './addresses/samples.ts';
import { loqateSimulator } from './addresses/simulator.ts';
import type { ReferredCustomers } from './business/answers.ts';
import { businessRoutes } from './business/routes.ts';
import { sampleCards } from './cards/samples.ts';
import { claimPage } from './claims/hosted-page.ts';
import { claimsSimulator } from './claims/simulator.ts';
import { createSandboxClock, type SandboxClock } from './clock/clock.ts';
import { clockRoutes } from './clock/routes.ts';
import { injectFaults } from './controls/faults.ts';
import { demoCustomerRoutes } from './demo/routes.ts';
import { demoWorkRoutes } from './demo/work-routes.ts';
import { sampleBankAccounts, samplePayers } from './direct-debit/samples.ts';
import { sampleLastNames } from './identity/samples.ts';
import { onfidoSimulator } from './identity/simulator.ts';
import { inboxRoutes } from './mail/routes.ts';
import { openSmtpSimulator } from './mail/simulator.ts';
import { keyRoutes } from './partners/key-routes.ts';
import { openPaymentSimulators } from './payment-simulators.ts';
import { policyRoutes } from './policies/routes.ts';
import { receiverRoutes } from './receiver/routes.ts';
import { prepareRecords } from './records.ts';
import { userRoutes } from './users/routes.ts';
import { samplePlates } from './vehicles/samples.ts';
import { dvsaSimulator, dvsaTokenPath } from './vehicles/simulator.ts';

const dvsa = { clientId: 'sandbox', clientSecret: 'sandbox', apiKey: 'sandbox' };
const onfido = { apiToken: 'sandbox' };
const claims = { apiKey: 'sandbox', webhookSecret: 'sandbox' };
const loqate = { apiKey: 'sandbox' };

export interface Sandbox {
  clock: SandboxClock;
  /** The settings that point each real adapter at its simulator. */
  providerSettings: Record<string, string>;
  mount(app: Api, services: Services): Promise<void>;
  close(): Promise<void>;
}

/** `loopback` is the address at which this process can reach itself. */
export async function openSandbox(
  db: Database,
  loopback: string,
  configFolder: string,
  referredCustomers: ReferredCustomers,
): Promise<Sandbox> {
  await prepareRecords(db);
  const clock = createSandboxClock(db);
  const smtp = await openSmtpSimulator(db);
  const payments = openPaymentSimulators(db, loopback);

  async function routes(sandbox: Api, services: Services): Promise<void> {
    injectFaults(sandbox, db);
    await payments.mount(sandbox, services.jobs);
    await sandbox.register(onfidoSimulator, { ...onfido, db, prefix: '/onfido' });
    await sandbox.register(claimsSimulator, { ...claims, db, prefix: '/claims' });
    await sandbox.register(claimPage, { ...claims, db, loopback });
    const plates = services.brands.all.flatMap(({ settings }) => settings.samplePlates ?? []);
    await sandbox.register(dvsaSimulator, { ...dvsa, plates, prefix: '/dvsa' });
    await sandbox.register(loqateSimulator, { ...loqate, prefix: '/loqate' });
    const world = { services, clock, payments, log: sandbox.log };
    clockRoutes(sandbox, world);
    demoCustomerRoutes(sandbox, { ...world, insurer: { ...claims, loopback }, configFolder });
    demoWorkRoutes(sandbox, world, configFolder);
    businessRoutes(sandbox, world, { configFolder, referredCustomers });
    inboxRoutes(sandbox, db);
    keyRoutes(sandbox, db);
    policyRoutes(sandbox, configFolder);
    await receiverRoutes(sandbox, services);
    userRoutes(sandbox, services);
    sandbox.get(
      '/samples',
      { schema: { response: { 200: shape('SandboxSamples') } } },
      ({ visit }) => ({
        plates: samplePlates(visit.brand.settings.samplePlates),
        postcodes: samplePostcodes,
        cards: sampleCards,
        bankAccounts: sampleBankAccounts,
        payers: samplePayers,
        lastNames: sampleLastNames,
      }),
    );
  }

  return {
    clock,
    providerSettings: {
      DVSA_URL: `${loopback}/sandbox/dvsa`,
      DVSA_TOKEN_URL: `${loopback}/sandbox/dvsa${dvsaTokenPath}`,
      DVSA_CLIENT_ID: dvsa.clientId,
      DVSA_CLIENT_SECRET: dvsa.clientSecret,
      DVSA_API_KEY: dvsa.apiKey,
      ...payments.settings,
      ONFIDO_URL: `${loopback}/sandbox/onfido/v3.6`,
      ONFIDO_API_TOKEN: onfido.apiToken,
      CLAIMS_URL: `${loopback}/sandbox/claims`,
      CLAIMS_API_KEY: claims.apiKey,
      CLAIMS_WEBHOOK_SECRET: claims.webhookSecret,
      LOQATE_URL: `${loopback}/sandbox/loqate`,
      LOQATE_API_KEY: loqate.apiKey,
      SMTP_URL: smtp.url,
    },
    async close() {
      await payments.close();
      await smtp.close();
    },
    async mount(app, services) {
      await app.register((sandbox: Api) => routes(sandbox, services), { prefix: '/sandbox' });
    },
  };
}
