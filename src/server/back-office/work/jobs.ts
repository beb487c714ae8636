import { valueAt } from '#foundation/data.ts';
import { factsOf, type Handler } from './handler.ts';

export const failedJob: Handler = async ({ services, db, caller, row }) => {
  const known = row.jobs.filter(({ name }) => services.jobs.has(name));
  return {
    outcomes: known.length > 0 ? ['retried', 'noted'] : ['noted'],
    facts: factsOf(caller, { job: row.jobs[0]?.name, reference: row.subjectId }),
    async decide({ outcome }) {
      if (outcome === 'retried')
        for (const job of known) await services.jobs.add(db, job, job.data);
    },
  };
};

/** It is sent again to the customer's address as it is now, which staff may just have put right. */
export const refusedMail: Handler = async ({ services, db, caller, row }) => {
  const address = caller.user?.email;
  const mails = row.jobs.flatMap(({ data }) =>
    factsOf(caller, { subject: String(valueAt(data, ['subject'])) }),
  );
  const refused = new Set(row.jobs.map(({ data }) => valueAt(data, ['to'])));
  return {
    outcomes: ['retried', 'noted'],
    facts: [...factsOf(caller, { refusedAt: [...refused].join(', '), email: address }), ...mails],
    async decide({ outcome }) {
      if (outcome !== 'retried') return;
      for (const job of row.jobs)
        await services.jobs.add(db, job, { ...job.data, ...(address && { to: address }) });
    },
  };
};
