import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { changesFromForm } from '#domain/proposal/changes/form-changes.ts';
import { toSectionAnswers, type Disclosure } from '#domain/proposal/state/disclosure.ts';
import {
  Button,
  Form,
  RendererProvider,
  type Renderer,
  type ServerError,
} from '#renderer/react/index.ts';
import type { Change, CoverContent, ProductView } from '#schemas/generated/api.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { FormModal } from './form-modal.tsx';
import { refusalsFor } from './form-refusals.ts';
import { formOf } from './product-forms.ts';

interface EditCoverProps {
  cover: CoverContent;
  product: ProductView;
  disclosure: Disclosure;
  renderer: Renderer;
  submitLabel: string;
  onSubmit: (changes: Change[]) => Promise<unknown>;
}

/** Opens the inputs that a cover names. Only an admin's product has any. */
export function EditCover(props: EditCoverProps): ReactNode {
  const { cover, product, disclosure, renderer, submitLabel, onSubmit } = props;
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const answers = useMemo(
    () => toSectionAnswers(product.sections, disclosure),
    [product, disclosure],
  );
  const editable = product.coverForms?.[cover.coverGroup];
  if (!editable) return null;
  const { form } = formOf(product, editable.formId);
  const title = t('addOns.editNamed', { title: cover.title });

  async function submit(data: Answers): Promise<ServerError[] | undefined> {
    try {
      await onSubmit(changesFromForm(form, data, undefined, disclosure));
      setOpen(false);
      return undefined;
    } catch (error) {
      return refusalsFor(form, error);
    }
  }

  return (
    <div>
      <Button
        variant="secondary"
        layout="small"
        aria-label={title}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {t('addOns.edit')}
      </Button>
      {open && (
        <FormModal title={title} onClose={() => setOpen(false)}>
          <RendererProvider {...renderer}>
            <Form
              formId={form.id}
              only={editable.inputs}
              answers={answers}
              submitLabel={submitLabel}
              onSubmit={submit}
            />
          </RendererProvider>
        </FormModal>
      )}
    </div>
  );
}
