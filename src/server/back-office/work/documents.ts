import { queueMail, userOf } from '#server/identity/index.ts';
import { describeUploadTypes, lockPolicy, readUpload } from '#server/policies/index.ts';
import { isLive } from '#domain/policy/policy.ts';
import { factsOf, type Handler } from './handler.ts';

export const sentDocument: Handler = async ({ services, db, caller, row }) => {
  const { policy, product } = await lockPolicy(services, db, caller, row.policyId ?? '');
  const { policyId, policyNumber, schemeCode } = policy;
  const upload = await readUpload(db, { policyId, uploadId: row.subjectId });
  const { uploadId: fileId, fileName, purpose, comment } = upload;
  const today = caller.brand.products.get(schemeCode) ?? product;
  const type = describeUploadTypes(today, caller.language).find(
    ({ settings }) => settings.id === purpose,
  );
  return {
    outcomes: ['accepted', 'unreadable', 'outOfDate', 'wrongDocument'],
    facts: factsOf(caller, { purpose: type?.wording.title ?? purpose, comment }),
    files: [{ fileId, fileName }],
    async decide({ outcome }) {
      const link = `${caller.origin}/${today.definition.settings.productUrlName}/policy/${policyId}`;
      const data = { outcome, fileName, policyNumber, link, isLive: isLive(policy, caller.now) };
      await queueMail(services, db, caller, {
        to: userOf(caller).email,
        template: 'document-reviewed',
        data,
      });
    },
  };
};
