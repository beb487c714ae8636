import { callProvider, providerUrl } from '../call-provider.ts';
import { ProviderUnavailable } from '../provider-unavailable.ts';
import { listAt, requiredText, textAt, valueAt } from '../read-reply.ts';
import type { Applicant, IdentityCheck, IdentityProvider } from './identity-provider.ts';

export interface OnfidoSettings {
  baseUrl: string;
  apiToken: string;
}

const provider = 'Onfido';

const pending = (checkId: string): IdentityCheck => ({ checkId, status: 'PENDING', reports: [] });

// Onfido refuses the whole applicant for one of these, and a customer could never get past that.
const asName = (text: string): string => text.replace(/[\^!#$%*=<>;{}"]/g, '');
const asPlace = (text?: string): string | undefined => text?.replace(/[\^!$%*=<>]/g, '');

function describeApplicant({
  firstName,
  lastName,
  dateOfBirth,
  email,
  address,
}: Applicant): object {
  return {
    first_name: asName(firstName),
    last_name: asName(lastName),
    dob: dateOfBirth,
    email,
    address: {
      line1: asPlace(address.line1),
      line2: asPlace(address.line2),
      town: asPlace(address.city),
      postcode: address.postalCode,
      country: address.countryIso3,
    },
    location: { country_of_residence: address.countryIso3 },
  };
}

/** Onfido's API, version 3.6. */
export function createOnfidoChecks({ baseUrl, apiToken }: OnfidoSettings): IdentityProvider {
  async function call(path: string, fields?: object): Promise<unknown> {
    const { ok, status, body } = await callProvider(provider, providerUrl(baseUrl, path), {
      headers: { authorization: `Token token=${apiToken}`, 'content-type': 'application/json' },
      ...(fields && { method: 'POST', body: JSON.stringify(fields) }),
    });
    if (ok) return body;
    // Its message may quote the applicant, so only the type is passed on.
    const type = textAt(valueAt(body, 'error'), 'type') ?? 'no cause given';
    throw new ProviderUnavailable(provider, `it answered HTTP ${status} (${type})`);
  }

  async function readCheck(checkId: string): Promise<IdentityCheck> {
    const id = encodeURIComponent(checkId);
    const check = await call(`checks/${id}`);
    if (requiredText(provider, check, 'status') !== 'complete') return pending(checkId);

    const reports = listAt(await call(`reports?check_id=${id}`), 'reports');
    // With a report missing, "every report is clear" would be true of a check that is not.
    if (reports.length < Math.max(1, listAt(check, 'report_ids').length)) return pending(checkId);
    return {
      checkId,
      status: 'COMPLETE',
      reports: reports.map((report) => ({
        name: requiredText(provider, report, 'name'),
        result: requiredText(provider, report, 'result') === 'clear' ? 'CLEAR' : 'CONSIDER',
      })),
    };
  }

  return {
    async startCheck(applicant, reports) {
      const created = await call('applicants', describeApplicant(applicant));
      const check = await call('checks', {
        applicant_id: requiredText(provider, created, 'id'),
        report_names: reports,
      });
      const checkId = requiredText(provider, check, 'id');
      // The check is paid for by now, so its id is kept even if it cannot be read yet.
      return readCheck(checkId).catch((error: unknown) => {
        if (error instanceof ProviderUnavailable) return pending(checkId);
        throw error;
      });
    },
    readCheck,
  };
}
