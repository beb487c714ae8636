import { callProvider, providerUrl, type ProviderReply } from '../call-provider.ts';
import { ProviderUnavailable } from '../provider-unavailable.ts';
import { textAt } from '../read-reply.ts';
import { createAccessTokens } from './access-token.ts';
import type { RegisteredVehicle, VehicleRegister } from './vehicle-register.ts';

export interface DvsaSettings {
  baseUrl: string;
  tokenUrl: string;
  clientId: string;
  clientSecret: string;
  apiKey: string;
}

const provider = 'DVSA';
const scope = 'https://tapi.dvsa.gov.uk/.default';

// A new car has a manufactureYear and a tested one a firstUsedDate. Any of them may be null.
const yearFields = ['manufactureYear', 'manufactureDate', 'firstUsedDate', 'registrationDate'];

// It answers 403 to a token that has expired, as it does to a wrong key.
const refusesToken = ({ status, body }: ProviderReply): boolean =>
  status === 401 || textAt(body, 'errorCode') === 'MOTH-FB-02';

// No such car, and no such plate. Another 400 or 404, such as for a wrong address, is our fault.
const noResult = ['MOTH-NF-01', 'MOTH-IV-03'];

/** The DVSA MOT History API. */
export function createDvsaRegister(settings: DvsaSettings): VehicleRegister {
  const tokens = createAccessTokens(provider, { ...settings, scope });

  async function ask(plate: string): Promise<ProviderReply> {
    const token = await tokens.current();
    const url = providerUrl(settings.baseUrl, `v1/trade/vehicles/registration/${plate}`);
    const reply = await callProvider(provider, url, {
      headers: { authorization: `Bearer ${token}`, 'x-api-key': settings.apiKey },
    });
    if (refusesToken(reply)) tokens.forget(token);
    return reply;
  }

  return {
    async findByRegistration(vrn) {
      const plate = vrn.replace(/[\s-]/g, '').toUpperCase();
      if (!/^[A-Z0-9]{1,8}$/.test(plate)) return undefined;

      const first = await ask(plate);
      const { ok, status, body } = refusesToken(first) ? await ask(plate) : first;
      const code = textAt(body, 'errorCode') ?? 'no cause given';
      if (noResult.includes(code)) return undefined;
      // Its errorMessage may quote the plate, so only the code is passed on.
      if (!ok) throw new ProviderUnavailable(provider, `it answered HTTP ${status} (${code})`);
      if (body === undefined) throw new ProviderUnavailable(provider, 'its reply is not JSON');
      return readVehicle(body);
    },
  };
}

/** A record without a make, a model or a year identifies no car. */
function readVehicle(body: unknown): RegisteredVehicle | undefined {
  const make = textAt(body, 'make');
  const model = textAt(body, 'model');
  const fuel = textAt(body, 'fuelType');
  const year = yearFields.map((field) => textAt(body, field)?.match(/^\d{4}/)?.[0]).find(Boolean);
  if (!make || !model || !year) return undefined;
  return { make, model, year: Number(year), ...(fuel && { fuel }) };
}
