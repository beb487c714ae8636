import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { toSectionAnswers, type Disclosure } from '#domain/proposal/state/disclosure.ts';
import type { LocalDate } from '#foundation/calendar.ts';
import { buildQuestionnaire, translateWith, type Context } from '#renderer/engine/index.ts';
import type { Renderer } from '#renderer/react/index.ts';
import { createFileStore, type FileHolder } from '#web/api/answer-files.ts';
import { useApi } from '#web/api/client/client.ts';
import { createLookups } from '#web/api/lookups.ts';
import type { Product } from '#web/api/products.ts';
import { showError } from '#web/shared/messages/messages.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { useViewer } from '#web/shared/session/session.ts';
import { chatUrlOf } from '#web/shared/support/chat-button.tsx';
import { useSite } from '#web/ui/site.ts';

/** All that the renderer needs to ask, or to summarise, a product's questions. */
export function useProductRenderer(
  product: Pick<Product, 'schemeCode' | 'sections' | 'forms' | 'facts' | 'validators' | 'wording'>,
  today: LocalDate,
  /** Whose files its file questions take. Keep it stable. */
  holder?: FileHolder,
): Renderer {
  const { i18n } = useTranslation();
  const api = useApi();
  const site = useSite();
  const viewer = useViewer();
  return useMemo(
    (): Renderer => ({
      environment: {
        questionnaire: buildQuestionnaire(product),
        validators: product.validators,
        context: {
          today,
          timeZone: site.formats.timeZone,
          features: site.features,
          scheme: product.schemeCode,
          policy: false,
          viewer,
        },
      },
      voice: {
        wording: product.wording,
        translate: translateWith(i18n),
        formats: site.formats,
      },
      lookups: createLookups(api, product.schemeCode),
      files: holder && createFileStore(api, holder, showError),
      helpUrl: (helpLink) => `${site.contentBaseUrl}/questions/${helpLink}.html`,
      supportUrl: chatUrlOf(site),
    }),
    [api, product, site, i18n, today, viewer, holder],
  );
}

/** The renderer, told which answers a policy already has. */
export function onPolicy(renderer: Renderer, product: Product, disclosure: Disclosure): Renderer {
  const { environment } = renderer;
  const policyAnswers = toSectionAnswers([...product.sections, ...product.forms], disclosure);
  const context: Context = { ...environment.context, policy: true, policyAnswers };
  return { ...renderer, environment: { ...environment, context } };
}

/** A renewal's questions are asked as a policy's are. */
export function useProposalRenderer(): Renderer {
  const { product, proposal, disclosure } = useOpenProposal();
  const { proposalCode } = proposal;
  const holder = useMemo(() => ({ proposalCode }), [proposalCode]);
  const renderer = useProductRenderer(product, proposal.today, holder);
  const held = proposal.sourcePolicy && disclosure;
  return useMemo(
    () => (held ? onPolicy(renderer, product, held) : renderer),
    [renderer, product, held],
  );
}
