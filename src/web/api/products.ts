import { useEffect } from 'react';
import type { SWRResponse } from 'swr';
import useSWRImmutable from 'swr/immutable';
import { loadValidators, type Validators } from '#renderer/engine/index.ts';
import type { ProductView } from '#schemas/generated/api.ts';
import { ApiError } from './client/api-error.ts';
import { useApi, type Api } from './client/client.ts';

export interface Product extends ProductView {
  validators: Validators;
}

export async function loadProduct(
  api: Api,
  schemeCode: string,
  configHash?: string,
): Promise<Product> {
  const path = { schemeCode };
  const view = await api.get('/api/products/{schemeCode}', { path, query: { configHash } });
  const validators = await import(/* @vite-ignore */ view.validatorsUrl)
    .then(loadValidators)
    .catch(() => {
      throw new ApiError();
    });
  return { ...view, validators };
}

/** For a form that is asked before there is any proposal. It starts a session if there is none. */
export function useOpeningProduct(schemeCode: string | undefined): SWRResponse<Product, unknown> {
  const api = useApi();
  return useSWRImmutable(
    schemeCode === undefined ? null : ['product', schemeCode],
    ([, code]: [string, string]) => loadProduct(api, code),
  );
}

/**
 * A scheme's questions. They load beside the proposal, not after it, and again if the proposal
 * turns out to be under another configuration.
 */
export function useProduct(
  schemeCode: string,
  configHash: string | undefined,
): SWRResponse<Product, unknown> {
  const api = useApi();
  const response = useSWRImmutable<Product, unknown>(
    api.hasSession() ? ['product', schemeCode] : null,
    () => loadProduct(api, schemeCode),
    { compare: (left, right) => left?.configHash === right?.configHash },
  );
  const { data, mutate } = response;
  const isStale = data !== undefined && configHash !== undefined && data.configHash !== configHash;
  useEffect(() => {
    if (isStale) void mutate();
  }, [isStale, configHash, mutate]);
  return response;
}
