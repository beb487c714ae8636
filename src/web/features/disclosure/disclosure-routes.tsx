import type { ReactNode } from 'react';
import { Navigate, Route, Routes, useParams } from 'react-router-dom';
import { pagesOf } from '#renderer/engine/index.ts';
import { formOf } from '#web/shared/forms/product-forms.ts';
import { sectionPath } from '#web/shared/navigation/paths.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { ProposalForm } from '#web/shared/proposal/proposal-form.tsx';
import { DisclosurePage } from './disclosure-page.tsx';
import { DriverPage } from './driver-page.tsx';
import { DriversPage } from './drivers-page.tsx';
import { disclosureSections } from './journey.ts';
import { PagedSheet } from './pages/paged-sheet.tsx';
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

function PagedSection({ sectionId }: { sectionId: string }): ReactNode {
  const { basePath } = useOpenProposal();
  const { back, applyRating, submitLabel, goOn } = useSection(sectionId);
  const pathIn = (): string => sectionPath(basePath, sectionId);
  return <PagedSheet {...{ sectionId, pathIn, back, applyRating, submitLabel }} leave={goOn} />;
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
  const { form } = formOf(product, id);
  const isPaged = pagesOf(form).length > 0;
  const SinglePage = form.source === 'PROMOTION' ? PromotionPage : SectionPage;
  const page = isPaged ? '/:pageId?' : '';
  return (
    <Routes key={id}>
      {form.repeat ? (
        <>
          <Route path={id} element={<DriversPage sectionId={id} />} />
          <Route
            path={`${id}/profile/:profileCode?${page}`}
            element={<DriverPage sectionId={id} />}
          />
        </>
      ) : (
        <Route
          path={id + page}
          element={isPaged ? <PagedSection sectionId={id} /> : <SinglePage sectionId={id} />}
        />
      )}
      <Route path="*" element={<Navigate to={sectionPath(basePath, id)} replace />} />
    </Routes>
  );
}
