import { useEffect, useRef, useState, type ReactNode, type RefObject } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { ConfirmModal } from '#web/ui/confirm-modal.tsx';
import { useSite } from '#web/ui/site.ts';
import './language-bar.css';

const secondsInYear = 31_536_000;

/** The server reads the cookie, so every page, document and e-mail follows the choice. */
function switchTo(language: string): void {
  document.cookie = `language=${language}; Max-Age=${secondsInYear}; Path=/; SameSite=Lax`;
  location.reload();
}

/** The form that was last typed in on this page. A reload would clear it. */
function useEditedForm(): RefObject<Element | null> {
  const { key } = useLocation();
  const form = useRef<Element>(null);
  useEffect(() => {
    form.current = null;
    const note = ({ target }: Event): void => {
      if (target instanceof Element) form.current = target.closest('form') ?? form.current;
    };
    addEventListener('input', note);
    return () => removeEventListener('input', note);
  }, [key]);
  return form;
}

export function LanguageBar(): ReactNode {
  const { t } = useTranslation();
  const { language, languages, languageNames, machineTranslated } = useSite();
  const editedForm = useEditedForm();
  const [wanted, setWanted] = useState<string>();
  if (languages.length === 1 && !machineTranslated) return null;
  const choose = (code: string): void => {
    if (code === language) return;
    if (editedForm.current?.isConnected) setWanted(code);
    else switchTo(code);
  };
  return (
    <div className="language-bar">
      <div className="site-width">
        {machineTranslated && <p>{t('language.machineTranslated')}</p>}
        <div className="language-choices" role="group" aria-label={t('language.label')}>
          {languages.map((code) => (
            <button
              key={code}
              type="button"
              lang={code}
              aria-pressed={code === language}
              onClick={() => choose(code)}
            >
              {languageNames[code]}
            </button>
          ))}
        </div>
      </div>
      {wanted && (
        <ConfirmModal
          title={t('language.unsaved.title')}
          text={t('language.unsaved.text')}
          confirmLabel={t('language.unsaved.confirm')}
          cancelLabel={t('language.unsaved.cancel')}
          pending={false}
          onConfirm={() => switchTo(wanted)}
          onClose={() => setWanted(undefined)}
        />
      )}
    </div>
  );
}
