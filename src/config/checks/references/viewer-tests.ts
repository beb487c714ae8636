import { testsTheViewer } from '#renderer/engine/index.ts';
import { errorAt } from '../../findings.ts';
import { keyPositionOf } from '../../source/positions.ts';
import { eachScheme } from '../check.ts';
import { pricingMentions } from './mentions.ts';

export const viewerTests = eachScheme((scheme, brand) =>
  pricingMentions(scheme, brand).flatMap(({ kind, node }) => {
    if (kind !== 'context' || !testsTheViewer(node)) return [];
    const [key = ''] = Object.keys(node);
    const message = `The tariff and underwriting cannot depend on "${key}": the same answers get the same price and terms, whoever is looking.`;
    return [errorAt(keyPositionOf(node, key), 'tests-viewer', message)];
  }),
);
