import { errorAt, type Finding } from '../findings.ts';
import { positionOf } from '../source/positions.ts';
import { notA } from '../suggest.ts';
import { eachScheme, refer, type Names } from './check.ts';

export const schemeSettings = eachScheme(({ settings, forms }, brand) => {
  const known = [...brand.forms.keys()];
  const anyForm: Names = { rule: 'unknown-section', what: 'a section or form', known };
  const tariffs = [...brand.tariffs.keys()];
  const { beforeWeBegin, disclosures = [], expiredProposal = '' } = settings;
  const findings: Finding[] = [
    ...refer(brand, settings, 'beforeWeBegin', anyForm),
    ...disclosures.flatMap((entry) => refer(brand, entry, 'id', anyForm)),
    ...refer(brand, settings, 'expiredProposal', anyForm),
    ...refer(brand, settings, 'tariff', {
      rule: 'unknown-tariff',
      what: 'a file in tariffs/',
      known: tariffs,
    }),
  ];

  const others = forms.map(({ id }) => id);
  if (known.includes(expiredProposal) && !others.includes(expiredProposal)) {
    const message = notA(expiredProposal, 'a form in forms/ that is outside the quote', others);
    findings.push(errorAt(positionOf(settings, 'expiredProposal'), 'unknown-section', message));
  }
  for (const entry of disclosures.filter(({ id }) => id === beforeWeBegin)) {
    const message = `"${entry.id}" is already this scheme's "beforeWeBegin".`;
    findings.push(errorAt(positionOf(entry, 'id'), 'duplicate-name', message));
  }
  return findings;
});
