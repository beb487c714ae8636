import { randomUUID } from 'node:crypto';
import type * as Onfido from '@onfido/api';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { isList, isRecord, valueAt } from '#foundation/data.ts';
import type { Database } from '#server/platform/index.ts';
import { takeOwnFault } from '../controls/faults.ts';
import { atomically, recordsOf, type Records } from '../records.ts';
import { findSampleApplicant } from './samples.ts';

interface Check extends Pick<Onfido.Check, 'id' | 'applicant_id'> {
  reports: Pick<Onfido.ReportShared, 'id' | 'name' | 'result'>[];
  pendingReads: number;
}

const addressFields: readonly (keyof Onfido.AddressBuilder)[] = [
  'line1',
  'line2',
  'line3',
  'town',
  'postcode',
  'country',
];

const knownReports: readonly Onfido.ReportName[] = [
  'identity_enhanced',
  'watchlist_aml',
  'watchlist_enhanced',
  'watchlist_peps_only',
  'watchlist_sanctions_only',
  'watchlist_standard',
];

const requiredFields = ['first_name', 'last_name', 'dob', 'address.postcode', 'address.country'];

const checksIn = (db: Database): Records<Check> => recordsOf(db, 'onfido check');

function textAt(body: unknown, path: string): string {
  const value = valueAt(body, path.split('.'));
  return typeof value === 'string' ? value.trim() : '';
}

function refuse(reply: FastifyReply, status: number, type: string, message: string): FastifyReply {
  return reply.code(status).send({ error: { type, message, fields: {} } });
}

function refuseField(reply: FastifyReply, field: string): FastifyReply {
  const message = 'There was a validation error on this request';
  const fields = { [field]: ['is missing or invalid'] };
  return reply.code(422).send({ error: { type: 'validation_error', message, fields } });
}

function describeCheck({ id, applicant_id, reports }: Check, isComplete: boolean): Onfido.Check {
  const result = reports.every((report) => report.result === 'clear') ? 'clear' : 'consider';
  return {
    id,
    applicant_id,
    report_ids: reports.map((report) => report.id),
    ...(isComplete ? { status: 'complete', result } : { status: 'in_progress' }),
  };
}

/** Onfido's API, for the one account given. Of an applicant it keeps only the last name. */
export async function onfidoSimulator(
  app: FastifyInstance,
  { apiToken, db }: { apiToken: string; db: Database },
): Promise<void> {
  const lastNames = recordsOf<string>(db, 'onfido applicant');

  app.addHook('onRequest', async ({ headers }, reply) => {
    if (headers.authorization === `Token token=${apiToken}`) return;
    await refuse(reply, 401, 'authorization_error', 'Please re-check your credentials');
  });

  app.post('/v3.6/applicants', async ({ body }, reply) => {
    const missing = requiredFields.find((field) => !textAt(body, field));
    if (missing) return refuseField(reply, missing);
    const address = valueAt(body, ['address']);
    const unknown = Object.keys(isRecord(address) ? address : {}).find(
      (name) => !addressFields.some((known) => known === name),
    );
    if (unknown) return refuseField(reply, `address.${unknown}`);
    const lastName = textAt(body, 'last_name');
    if (findSampleApplicant(lastName).isDown) {
      return refuse(reply, 503, 'service_unavailable', 'Please try again later');
    }
    const id = randomUUID();
    await lastNames.put(id, lastName);
    return reply
      .code(201)
      .send({ id, first_name: textAt(body, 'first_name'), last_name: lastName });
  });

  app.post('/v3.6/checks', async ({ body }, reply) => {
    const lastName = await lastNames.get(textAt(body, 'applicant_id'));
    if (!lastName) return refuseField(reply, 'applicant_id');
    const asked = valueAt(body, ['report_names']);
    const given = isList(asked) ? asked : [];
    const names = given.flatMap((name) => knownReports.filter((known) => known === name));
    if (names.length === 0 || names.length < given.length) {
      return refuseField(reply, 'report_names');
    }
    const { fails, pendingReads = 0 } = findSampleApplicant(lastName);
    const reports: Check['reports'] = names.map((name) => ({
      id: randomUUID(),
      name,
      result: fails?.(names).includes(name) ? 'consider' : 'clear',
    }));
    const check = {
      id: randomUUID(),
      applicant_id: textAt(body, 'applicant_id'),
      reports,
      pendingReads,
    };
    await checksIn(db).put(check.id, check);
    return reply.code(201).send(describeCheck(check, false));
  });

  app.get<{ Params: { id: string } }>('/v3.6/checks/:id', async ({ params: { id } }, reply) => {
    const check = await atomically(db, 'onfido', async (tx) => {
      const stored = await checksIn(tx).get(id);
      if (stored?.pendingReads) {
        await checksIn(tx).put(id, { ...stored, pendingReads: stored.pendingReads - 1 });
      }
      return stored;
    });
    if (!check) return refuse(reply, 404, 'resource_not_found', 'Could not find the check');
    return describeCheck(check, check.pendingReads === 0 && !(await takeOwnFault(db, 'onfido')));
  });

  app.get<{ Querystring: { check_id?: string } }>('/v3.6/reports', async ({ query }, reply) => {
    const check = await checksIn(db).get(String(query.check_id));
    if (!check) return refuse(reply, 404, 'resource_not_found', 'Could not find the check');
    const progress: Partial<Onfido.ReportShared> = check.pendingReads
      ? { status: 'awaiting_data', result: undefined }
      : { status: 'complete' };
    return { reports: check.reports.map((report) => ({ ...report, ...progress })) };
  });
}
