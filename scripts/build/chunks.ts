import type { Rolldown } from 'vite';

const features = (...names: string[]): RegExp => new RegExp(`/features/(${names.join('|')})/`);

/**
 * One script for each stage of a visit, because a hundred small ones compress badly. Each takes in
 * whatever it needs that no earlier one has, so the order is that of the journey.
 */
export const chunks: Rolldown.CodeSplittingOptions = {
  groups: [
    { name: 'app', tags: ['$initial'] },
    { name: 'form', test: /\/renderer\/react\/form\.tsx/ },
    { name: 'questions', test: features('before-we-begin', 'disclosure') },
    // The menu needs these too, and must not wait for a form.
    { name: 'mui', test: /\/@mui\/utils\// },
    { name: 'shared', test: /\/src\/(domain|web\/(shared|ui\/lists|api\/(?!session)))/ },
    {
      name: 'purchase',
      test: features(
        'quote',
        'referral',
        'expired-quote',
        'upgrade',
        'add-ons',
        'account-setup',
        'summary',
        'checkout',
        'purchased',
      ),
    },
    { name: 'policy', test: features('policy', 'billing', 'claims') },
    { name: 'changes', test: features('adjustment', 'cancellation', 'uploads', 'renewal') },
    { name: 'account', test: features('account', 'retrieve', 'sign-in', 'contact') },
  ],
};
