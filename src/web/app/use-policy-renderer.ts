import { useMemo } from 'react';
import type { Renderer } from '#renderer/react/renderer-provider.tsx';
import { useOpenPolicy } from './open-policy.tsx';
import { onPolicy, useProductRenderer } from './use-proposal-renderer.ts';

/** The product's renderer, told which answers the open policy already has. */
export function usePolicyRenderer(): Renderer {
  const { policy, product, disclosure } = useOpenPolicy();
  const renderer = useProductRenderer(product, policy.today);
  return useMemo(() => onPolicy(renderer, product, disclosure), [renderer, product, disclosure]);
}
