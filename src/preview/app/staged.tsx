import { Suspense, useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { translateWith } from '#renderer/engine/index.ts';
import { RendererProvider, type FileStore } from '#renderer/react/index.ts';
import type { ProductPreview, Selection, Stage } from '../protocol.ts';
import { lookupsOf, type Staged } from './server.ts';

/** A product, and the selection that it was loaded for. */
export type LoadedProduct = Staged<ProductPreview> & { selection: Selection };

/** The preview stores nothing, so only a file's name and size are taken. */
const pretendStore: FileStore = {
  keep: ({ name, size }) => Promise.resolve({ fileId: 'sample', fileName: name, size }),
};

/** Gives the forms of a stage the product's language, formats, tables and help pages. */
export function OnStage(props: {
  stage: Staged<Stage>;
  product: LoadedProduct;
  children: ReactNode;
}): ReactNode {
  const { stage, product, children } = props;
  const { i18n } = useTranslation();
  const renderer = useMemo(
    () => ({
      environment: stage.environment,
      voice: {
        wording: stage.wording,
        translate: translateWith(i18n),
        formats: product.brand.formats,
      },
      lookups: lookupsOf(product.selection),
      files: pretendStore,
      helpUrl: (link: string) => `/help/${link}?${new URLSearchParams({ ...product.selection })}`,
      supportUrl: `mailto:${product.brand.support.email}`,
    }),
    [stage, product, i18n],
  );
  return (
    <RendererProvider {...renderer}>
      <Suspense>{children}</Suspense>
    </RendererProvider>
  );
}
