// Sells an example on paper, to find what a template names but a policy does not have.
import type { BrandDraft } from '#config/draft.ts';
import type { Finding } from '#config/findings.ts';
import { templateFault } from '#config/templates/faults.ts';
import { renderFile } from '#config/templates/liquid.ts';
import { documentPath, mailPath } from '#config/templates/paths.ts';
import { allDocuments } from '#domain/documents/catalogue.ts';
import { disclosureRecord } from '#domain/documents/disclosure-record.ts';
import { policyData } from '#domain/documents/policy-data.ts';
import { documentData, productData } from '#domain/documents/product-data.ts';
import { termFrom } from '#domain/policy/policy.ts';
import { visitor } from '#domain/product.ts';
import { startDateOf } from '#domain/proposal/state/proposal.ts';
import { isRecord, valueAt } from '#foundation/data.ts';
import { startOfDay } from '#foundation/zone.ts';
import { createTranslator } from '#renderer/engine/index.ts';
import type { Example } from '#schemas/generated/config.ts';
import type { Outcome } from './run-example.ts';

function soldData({ today }: Example, outcome: Outcome, language: string): object {
  const { brand, product, state, formats } = outcome;
  const translate = createTranslator(language, brand.interfaceWording[language] ?? {});
  const now = startOfDay(today, formats.timeZone);
  const term = termFrom(product.definition, startDateOf(product, state) ?? today, now);
  const disclosures = disclosureRecord(product, state, undefined, {
    language,
    products: new Map(),
    translator: () => translate,
    roleOf: () => 'VISITOR',
  });
  const issue = {
    policy: { ...term, policyId: 'example', policyNumber: 'EXAMPLE' },
    cover: { endsAt: term.expiredAt.toISOString(), renews: true },
    version: { number: 1, effectiveAt: term.inceptedAt, recordedAt: now, state },
    // An example has no records, but a real answer does.
    disclosures: disclosures.map((answer) => ({
      ...answer,
      entered: { at: now.toISOString(), by: 'example', role: 'VISITOR' as const },
    })),
  };
  const data = policyData(product, issue, { today, viewer: visitor, language, translate });
  // A quote may lack a registration, but it is asked for before the sale.
  const car = valueAt(data, ['car']);
  return isRecord(car)
    ? { ...data, car: { ...car, registration: car.registration ?? 'EXAMPLE' } }
    : data;
}

export function unfilledTemplates(
  example: Example,
  outcome: Outcome,
  drafts: readonly BrandDraft[],
): Finding[] {
  const { brand, product, result, formats } = outcome;
  if (result.status !== 'QUOTE') return [];
  const wording = drafts.find(({ id }) => id === brand.id)?.wording ?? [];
  return [...wording].flatMap(([language, words]) => {
    const fill = (path: string, data: object): Finding[] => {
      try {
        renderFile(path, data, { files: words.content, formats, output: 'html' });
        return [];
      } catch (error) {
        return [templateFault(error, path, words)];
      }
    };
    const general = productData(
      brand.settings,
      product,
      language,
      startDateOf(product, outcome.state),
    );
    const own = { ...general, ...soldData(example, outcome, language) };
    return [
      ...allDocuments(product, language).flatMap((document) =>
        fill(documentPath(document.docId), {
          ...(document.contentType === 'policy' ? own : general),
          ...documentData(product, document, language),
        }),
      ),
      ...fill(mailPath('policy-confirmed'), { ...own, origin: brand.settings.origin, html: true }),
    ];
  });
}
