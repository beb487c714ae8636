import type { ReactNode } from 'react';
import { Navigate, Route, Routes, useParams } from 'react-router-dom';
import { formOf } from '#web/shared/forms/product-forms.ts';
import { sectionPath } from '#web/shared/navigation/paths.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { ProposalForm } from '#web/shared/proposal/proposal-form.tsx';
import { DisclosurePage } from './disclosure-page.tsx';
import { DriverPage } from './driver-page.tsx';
import { DriversPage } from './drivers-page.tsx';
import { disclosureSections } from './journey.ts';
import { PromotionPage } from './promotion-page.tsx';
import { useSection } from './use-section.ts';

function SectionPage({ sectionId }: { sectionId: string }): ReactNode {
  const { back, applyRating, submitLabel, goOn } = useSection(sectionId);
  return (
    <DisclosurePage sectionId={sectionId} back={back}>
      <ProposalForm
        formId={sectionId}
        applyRating={applyRating}
        submitLabel={submitLabel}
        onSaved={goOn}
      />
    </DisclosurePage>
  );
}

export default function DisclosureRoutes(): ReactNode {
  const { proposal, product, basePath } = useOpenProposal();
  const [sectionId] = (useParams()['*'] ?? '').split('/');
  const sections = disclosureSections(proposal.sections, product.beforeWeBegin);
  const section = sections.find(({ id }) => id === sectionId);
  const [first] = sections;
  const hasBegun = proposal.sections.every(
    ({ id, complete }) => complete || id !== product.beforeWeBegin,
  );

  if (!hasBegun || !first) return <Navigate to={basePath} replace />;
  if (!section) return <Navigate to={sectionPath(basePath, first.id)} replace />;
  const { id } = section;
  const { repeat, source } = formOf(product, id).form;
  const repeats = repeat !== undefined;
  const SinglePage = source === 'PROMOTION' ? PromotionPage : SectionPage;
  return (
    <Routes key={id}>
      <Route
        path={id}
        element={repeats ? <DriversPage sectionId={id} /> : <SinglePage sectionId={id} />}
      />
      {repeats && (
        <Route path={`${id}/profile/:profileCode?`} element={<DriverPage sectionId={id} />} />
      )}
      <Route path="*" element={<Navigate to={sectionPath(basePath, id)} replace />} />
    </Routes>
  );
}
