// Generated from locales/en/ by `npm run generate`. Nothing imports it, which keeps it out of
// the published renderer's types, where it would retype the host's own i18next.
import type account from '../../locales/en/account.json';
import type addOns from '../../locales/en/addOns.json';
import type adjustment from '../../locales/en/adjustment.json';
import type admin from '../../locales/en/admin.json';
import type bills from '../../locales/en/bills.json';
import type cancellation from '../../locales/en/cancellation.json';
import type changes from '../../locales/en/changes.json';
import type charges from '../../locales/en/charges.json';
import type checkout from '../../locales/en/checkout.json';
import type claims from '../../locales/en/claims.json';
import type contact from '../../locales/en/contact.json';
import type customerFile from '../../locales/en/customerFile.json';
import type desk from '../../locales/en/desk.json';
import type differences from '../../locales/en/differences.json';
import type disclosure from '../../locales/en/disclosure.json';
import type documents from '../../locales/en/documents.json';
import type emailChange from '../../locales/en/emailChange.json';
import type errors from '../../locales/en/errors.json';
import type feedback from '../../locales/en/feedback.json';
import type form from '../../locales/en/form.json';
import type home from '../../locales/en/home.json';
import type inbox from '../../locales/en/inbox.json';
import type language from '../../locales/en/language.json';
import type obstacles from '../../locales/en/obstacles.json';
import type paying from '../../locales/en/paying.json';
import type phonePayment from '../../locales/en/phonePayment.json';
import type policy from '../../locales/en/policy.json';
import type promotion from '../../locales/en/promotion.json';
import type provider from '../../locales/en/provider.json';
import type purchased from '../../locales/en/purchased.json';
import type quote from '../../locales/en/quote.json';
import type referral from '../../locales/en/referral.json';
import type renewal from '../../locales/en/renewal.json';
import type retrieve from '../../locales/en/retrieve.json';
import type sandbox from '../../locales/en/sandbox.json';
import type shell from '../../locales/en/shell.json';
import type signIn from '../../locales/en/signIn.json';
import type simulator from '../../locales/en/simulator.json';
import type statements from '../../locales/en/statements.json';
import type summary from '../../locales/en/summary.json';
import type underwriting from '../../locales/en/underwriting.json';
import type upgrade from '../../locales/en/upgrade.json';
import type uploads from '../../locales/en/uploads.json';
import type vehicleTerms from '../../locales/en/vehicleTerms.json';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: {
      translation: {
        account: typeof account;
        addOns: typeof addOns;
        adjustment: typeof adjustment;
        admin: typeof admin;
        bills: typeof bills;
        cancellation: typeof cancellation;
        changes: typeof changes;
        charges: typeof charges;
        checkout: typeof checkout;
        claims: typeof claims;
        contact: typeof contact;
        customerFile: typeof customerFile;
        desk: typeof desk;
        differences: typeof differences;
        disclosure: typeof disclosure;
        documents: typeof documents;
        emailChange: typeof emailChange;
        errors: typeof errors;
        feedback: typeof feedback;
        form: typeof form;
        home: typeof home;
        inbox: typeof inbox;
        language: typeof language;
        obstacles: typeof obstacles;
        paying: typeof paying;
        phonePayment: typeof phonePayment;
        policy: typeof policy;
        promotion: typeof promotion;
        provider: typeof provider;
        purchased: typeof purchased;
        quote: typeof quote;
        referral: typeof referral;
        renewal: typeof renewal;
        retrieve: typeof retrieve;
        sandbox: typeof sandbox;
        shell: typeof shell;
        signIn: typeof signIn;
        simulator: typeof simulator;
        statements: typeof statements;
        summary: typeof summary;
        underwriting: typeof underwriting;
        upgrade: typeof upgrade;
        uploads: typeof uploads;
        vehicleTerms: typeof vehicleTerms;
      };
    };
  }
}
