import type * as Onfido from '@onfido/api';
import { callProvider, providerUrl } from '../call-provider.ts';
import { ProviderUnavailable } from '../provider-unavailable.ts';
import { replyOf, textAt, valueAt, type Reply } from '../read-reply.ts';
import type { Applicant, IdentityCheck, IdentityProvider } from './identity-provider.ts';

export interface OnfidoSettings {
  baseUrl: string;
  apiToken: string;
}

const provider = 'Onfido';

// Countries and reports come from configuration and answers as text, and Onfido checks them.
type WithText<Shape, Field extends keyof Shape> = Omit<Shape, Field> & Record<Field, string>;

interface NewApplicant extends Omit<Onfido.ApplicantBuilder, 'address' | 'location'> {
  address: WithText<Onfido.AddressBuilder, 'country'>;
  location: WithText<Onfido.LocationBuilder, 'country_of_residence'>;
}

interface NewCheck extends Omit<Onfido.CheckBuilder, 'report_names'> {
  report_names: readonly string[];
}

const complete: Onfido.CheckStatus = 'complete';
const clear: Onfido.ReportResult = 'clear';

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
}: Applicant): NewApplicant {
  // Onfido takes three lines, and an address may have five.
  const lastLines = [address.line3, address.line4, address.line5].filter(Boolean).join(', ');
  return {
    first_name: asName(firstName),
    last_name: asName(lastName),
    dob: dateOfBirth,
    email,
    address: {
      line1: asPlace(address.line1),
      line2: asPlace(address.line2),
      line3: asPlace(lastLines) || undefined,
      town: asPlace(address.city),
      postcode: address.postalCode,
      country: address.countryIso3,
    },
    location: { country_of_residence: address.countryIso3 },
  };
}

/** Onfido's API, version 3.6. */
export function createOnfidoChecks({ baseUrl, apiToken }: OnfidoSettings): IdentityProvider {
  async function call<Shape>(
    path: string,
    fields?: NewApplicant | NewCheck,
  ): Promise<Reply<Shape>> {
    const { ok, status, body } = await callProvider(provider, providerUrl(baseUrl, path), {
      headers: { authorization: `Token token=${apiToken}`, 'content-type': 'application/json' },
      ...(fields && { method: 'POST', body: JSON.stringify(fields) }),
    });
    if (ok) return replyOf(provider, body);
    // Its message may quote the applicant, so only the type is passed on.
    const type = textAt(valueAt(body, 'error'), 'type') ?? 'no cause given';
    throw new ProviderUnavailable(provider, `it answered HTTP ${status} (${type})`);
  }

  async function readCheck(checkId: string): Promise<IdentityCheck> {
    const id = encodeURIComponent(checkId);
    const check = await call<Onfido.Check>(`checks/${id}`);
    if (check.required('status') !== complete) return pending(checkId);

    const reports = (await call<Onfido.ReportsList>(`reports?check_id=${id}`)).list('reports');
    // With a report missing, "every report is clear" would be true of a check that is not.
    if (reports.length < Math.max(1, check.list('report_ids').length)) return pending(checkId);
    return {
      checkId,
      status: 'COMPLETE',
      reports: reports.map((report) => ({
        name: report.required('name'),
        result: report.required('result') === clear ? 'CLEAR' : 'CONSIDER',
      })),
    };
  }

  return {
    async startCheck(applicant, reports) {
      const created = await call<Onfido.Applicant>('applicants', describeApplicant(applicant));
      const check = await call<Onfido.Check>('checks', {
        applicant_id: created.required('id'),
        report_names: reports,
      });
      const checkId = check.required('id');
      // The check is paid for by now, so its id is kept even if it cannot be read yet.
      return readCheck(checkId).catch((error: unknown) => {
        if (error instanceof ProviderUnavailable) return pending(checkId);
        throw error;
      });
    },
    readCheck,
  };
}
