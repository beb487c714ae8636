import { errorAt, type Finding } from '../../findings.ts';
import { positionOf } from '../../source/positions.ts';
import { notA } from '../../suggest.ts';
import { eachScheme, refer, type Names } from '../check.ts';
import { formFaults, type Fields } from '../form-fields.ts';

/** The settings that name a form outside the quote. */
const formKeys = [
  'expiredProposal',
  'accountSetup',
  'proposalConfirmation',
  'missingRegistration',
  'termsChecklist',
] as const;

const phonePaymentFields: Fields = { token: 'text', postalCode: 'postcode', dateOfBirth: 'date' };

export const schemeSettings = eachScheme(({ settings, forms }, brand) => {
  const known = [...brand.forms.keys()];
  const anyForm: Names = { rule: 'unknown-section', what: 'a section or form', known };
  const tariffs = [...brand.tariffs.keys()];
  const { beforeWeBegin, disclosures = [] } = settings;
  const findings: Finding[] = [
    ...refer(brand, settings, 'beforeWeBegin', anyForm),
    ...disclosures.flatMap((entry) => refer(brand, entry, 'id', anyForm)),
    ...formKeys.flatMap((key) => refer(brand, settings, key, anyForm)),
    ...formFaults(brand, settings, 'phonePayment', phonePaymentFields),
    ...refer(brand, settings, 'tariff', {
      rule: 'unknown-tariff',
      what: 'a file in tariffs/',
      known: tariffs,
    }),
  ];

  const others = forms.map(({ id }) => id);
  for (const key of formKeys) {
    const id = settings[key] ?? '';
    if (!known.includes(id) || others.includes(id)) continue;
    const message = notA(id, 'a form in forms/ that is outside the quote', others);
    findings.push(errorAt(positionOf(settings, key), 'unknown-section', message));
  }
  for (const entry of disclosures.filter(({ id }) => id === beforeWeBegin)) {
    const message = `"${entry.id}" is already this scheme's "beforeWeBegin".`;
    findings.push(errorAt(positionOf(entry, 'id'), 'duplicate-name', message));
  }
  return findings;
});
