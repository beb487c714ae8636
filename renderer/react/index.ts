// The engine's React binding, and the parts that its forms are made of.
export { countFrom } from './controls/select.tsx';
export { useDraft } from './draft/context.ts';
export type { FileStore } from './file-store.ts';
export { frameId } from './focus.ts';
export { Form, type FormProps, type Keeper, type ServerError } from './form.tsx';
export type { LookupPort } from './lookup-port.ts';
export { AnswerText } from './parts/answer-text.tsx';
export { Button, type ButtonProps } from './parts/button.tsx';
export { HelpLink, HelpPage } from './parts/help-link.tsx';
export { Icon } from './parts/icon.tsx';
export { Modal } from './parts/modal.tsx';
export { RendererProvider, type Renderer } from './renderer-provider.tsx';
