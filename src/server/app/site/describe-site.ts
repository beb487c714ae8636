import { formatsIn } from '#domain/language-formats.ts';
import { visitor, wordsOf, type Product } from '#domain/product.ts';
import { ongoingMethods } from '#domain/purchase/checkout-plan.ts';
import type { Scheme, Site } from '#schemas/generated/api.ts';
import { validatorsUrl } from '#server/catalogue/index.ts';
import { describeAdminSignIn, describeSignIn } from '#server/identity/index.ts';
import type { Services, Visit } from '#server/platform/index.ts';
import { describeUploadTypes } from '#server/policies/index.ts';
import { describeRetrieval } from '#server/quotes/index.ts';
import { wordingFor } from './staff-wording.ts';

function describeScheme(product: Product, language: string): Scheme {
  const { schemeCode, settings } = product.definition;
  const words = wordsOf(product, language).product.products[schemeCode];
  return {
    schemeCode,
    configHash: product.hash,
    validatorsUrl: validatorsUrl(product, visitor),
    productUrlName: settings.productUrlName,
    kind: settings.kind,
    disabled: settings.disabled ?? false,
    hasPromotions: Boolean(settings.promotions?.length),
    passthrough: (settings.passthrough ?? []).map(({ name }) => name),
    uploads: describeUploadTypes(product, language),
    paymentMethodTypes: ongoingMethods(settings.checkout.methods),
    hideBillingSidebar: settings.hideBillingSidebar,
    onlineClaims: settings.onlineClaims,
    insurerName: settings.insurer.name,
    name: words?.name ?? schemeCode,
    summary: words?.summary ?? '',
    points: words?.points ?? [],
  };
}

function ownName(language: string): string {
  return new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
}

export function describeSite(visit: Visit, { mode, signIn }: Services): Site {
  const { brand, language, today } = visit;
  const { settings } = brand;
  return {
    brand: brand.id,
    name: settings.name,
    language,
    languages: settings.languages,
    languageNames: Object.fromEntries(settings.languages.map((code) => [code, ownName(code)])),
    machineTranslated: settings.machineTranslated?.includes(language) ?? false,
    today,
    sandbox: mode === 'sandbox',
    signIn: describeSignIn(signIn, visit),
    adminSignIn: describeAdminSignIn(signIn, visit),
    theme: settings.theme,
    formats: formatsIn(settings.formats, language),
    features: settings.features,
    support: settings.support,
    footer: settings.footer,
    cookies: settings.cookies,
    feedback: settings.feedback,
    retrieve: describeRetrieval(settings.retrieve),
    accountSettings: settings.accountSettings,
    contentBaseUrl: settings.contentBaseUrl,
    schemes: [...brand.products.values()].map((product) => describeScheme(product, language)),
    wording: wordingFor('everyone', visit),
  };
}
