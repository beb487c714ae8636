import { createHmac, randomUUID } from 'node:crypto';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { SamplePlate } from '#schemas/generated/config.ts';
import { acceptFormBodies, type FormRoute } from '../hosted/form-body.ts';
import { findSampleCar, plateThatFails, samePlate, type SampleCar } from './samples.ts';

export interface DvsaAccount {
  clientId: string;
  clientSecret: string;
  apiKey: string;
  /** What the register holds beside its own cars. */
  plates?: readonly SamplePlate[];
}

/** Where the simulator grants tokens, below the prefix it is registered at. */
export const dvsaTokenPath = '/oauth2/v2.0/token';

const scope = 'https://tapi.dvsa.gov.uk/.default';
const tokenSeconds = 1199;

/** The DVSA MOT History API and its token issuer, for the one account given. */
export async function dvsaSimulator(app: FastifyInstance, account: DvsaAccount): Promise<void> {
  // A token carries its own expiry and signature, so that any process can check it.
  const tokenUntil = (expiry: number): string =>
    `${expiry}.${createHmac('sha256', account.clientSecret).update(String(expiry)).digest('base64url')}`;

  function isAuthorised(header = ''): boolean {
    const expiry = Number(/^Bearer (\d+)\./.exec(header)?.[1]);
    return expiry > Date.now() && header === `Bearer ${tokenUntil(expiry)}`;
  }

  acceptFormBodies(app);

  app.post<FormRoute>(dvsaTokenPath, async (request, reply) => {
    const form = new URLSearchParams(request.body);
    if (form.get('grant_type') !== 'client_credentials') {
      return refuseGrant(reply, 400, 'unsupported_grant_type', 'Use client_credentials.');
    }
    if (
      form.get('client_id') !== account.clientId ||
      form.get('client_secret') !== account.clientSecret
    ) {
      return refuseGrant(reply, 401, 'invalid_client', 'The client id or secret is wrong.');
    }
    if (form.get('scope') !== scope)
      return refuseGrant(reply, 400, 'invalid_scope', `Use ${scope}.`);
    const token = tokenUntil(Date.now() + tokenSeconds * 1000);
    return { token_type: 'Bearer', expires_in: tokenSeconds, access_token: token };
  });

  app.get<{ Params: { plate: string } }>(
    '/v1/trade/vehicles/registration/:plate',
    // The request log would hold the plate.
    { logLevel: 'silent' },
    async ({ headers, params: { plate } }, reply) => {
      if (!isAuthorised(headers.authorization))
        return refuse(reply, 401, 'MOTH-UA-01', 'The access token is missing or has expired');
      if (headers['x-api-key'] !== account.apiKey)
        return refuse(reply, 403, 'MOTH-FB-03', 'The API key is not recognised');
      if (samePlate(plate, plateThatFails))
        return refuse(reply, 429, 'MOTH-RL-01', 'The daily quota has been used');
      const car = findSampleCar(plate, account.plates);
      return car ? describe(plate, car) : refuse(reply, 404, 'MOTH-NF-01', `No record of ${plate}`);
    },
  );
}

function describe(plate: string, { registered, untested, engineSize, ...car }: SampleCar): object {
  const year = Number(registered.slice(0, 4));
  const yearsOn = (years: number): string => `${year + years}${registered.slice(4)}`;
  const always = {
    registration: plate.toUpperCase(),
    ...car,
    registrationDate: registered,
    manufactureDate: registered,
    hasOutstandingRecall: 'Unknown',
  };
  if (untested) return { ...always, manufactureYear: String(year), motTestDueDate: yearsOn(3) };

  const firstTest = {
    completedDate: `${yearsOn(3)}T09:30:00.000Z`,
    testResult: 'PASSED',
    expiryDate: yearsOn(4),
  };
  return { ...always, firstUsedDate: registered, engineSize, motTests: [firstTest] };
}

function refuse(
  reply: FastifyReply,
  status: number,
  errorCode: string,
  errorMessage: string,
): FastifyReply {
  return reply.code(status).send({ errorCode, errorMessage, requestId: randomUUID() });
}

function refuseGrant(
  reply: FastifyReply,
  status: number,
  error: string,
  description: string,
): FastifyReply {
  return reply.code(status).send({ error, error_description: description });
}
