import { useState, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { problemOf } from '#web/api/client/api-error.ts';
import { usePurchaseActions, type PurchaseActions } from '#web/api/purchase.ts';
import { withPlateOverride } from '#web/shared/forms/plate-override.ts';
import { showError } from '#web/shared/messages/messages.ts';
import { screenPath, type Screen } from '#web/shared/navigation/paths.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { useViewer } from '#web/shared/session/session.ts';
import { ObstacleModal } from './obstacle-modal.tsx';
import { obstaclesByProblem, screensByProblem, type Obstacle } from './obstacles.ts';

type Work = () => Promise<Obstacle | void>;

export interface Purchase extends PurchaseActions {
  /** Does the work, and explains whatever stops it. It never rejects. */
  attempt: (work: Work) => Promise<void>;
  goTo: (screen: Screen) => Promise<void>;
  /** To be rendered by the page. */
  modal: ReactNode;
}

/** What a step between the price and the policy works with. */
export function usePurchase(): Purchase {
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const { proposal, basePath, save } = useOpenProposal();
  const { admin } = useViewer();
  const actions = usePurchaseActions(proposal.proposalCode);
  const [stopped, setStopped] = useState<{ obstacle: Obstacle; work: Work }>();

  // An override is an answer of the quote's, so it makes a new revision for the terms to be of.
  const acceptTerms: Purchase['acceptTerms'] = (terms) =>
    withPlateOverride(admin, async (plateOverride) => {
      const { revision } = plateOverride ? await save({ plateOverride }) : terms;
      return actions.acceptTerms({ ...terms, revision });
    });

  async function recover(error: unknown): Promise<Obstacle | void> {
    const { code, errors } = problemOf(error) ?? {};
    if (code === 'plate-mismatch') return { kind: 'plate', message: errors?.[0]?.message ?? '' };
    if (obstaclesByProblem.has(code)) return obstaclesByProblem.get(code);
    const screen = screensByProblem.get(code);
    if (!screen) throw error;
    const { revision } = await actions.reload();
    const to = screenPath(basePath, screen);
    const state = revision === proposal.revision ? undefined : 'changed';
    await navigate(to, { state, replace: to === pathname });
  }

  async function attempt(work: Work): Promise<void> {
    const obstacle = await work().catch(recover).catch(showError);
    setStopped(obstacle ? { obstacle, work } : undefined);
  }

  return {
    ...actions,
    acceptTerms,
    attempt,
    goTo: async (screen) => navigate(screenPath(basePath, screen)),
    modal: stopped && (
      <ObstacleModal
        obstacle={stopped.obstacle}
        onRetry={() => attempt(stopped.work)}
        onClose={() => setStopped(undefined)}
      />
    ),
  };
}
