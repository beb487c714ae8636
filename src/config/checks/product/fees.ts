import type { FeeExemption, FeeOccasion } from '#schemas/generated/config.ts';
import { editionsOf } from '#schemas/tariff.ts';
import { errorAt } from '../../findings.ts';
import { positionOf } from '../../source/positions.ts';
import { eachScheme } from '../check.ts';

const exemptions: Record<FeeOccasion, readonly FeeExemption[]> = {
  purchase: [],
  adjustment: ['samePrice', 'beforeStart', 'online'],
  cancellation: ['beforeStart', 'online'],
  renewal: [],
};

export const fees = eachScheme((scheme) =>
  editionsOf(scheme)
    .flatMap(({ tariff }) => tariff.fees ?? [])
    .flatMap(({ on, unless = [] }) =>
      unless.flatMap((exemption, at) => {
        if (exemptions[on].includes(exemption)) return [];
        const message = `"${exemption}" means nothing for a fee on ${on}. Take it out, or limit the fee with "when".`;
        return [errorAt(positionOf(unless, at), 'invalid-fee', message)];
      }),
    ),
);
