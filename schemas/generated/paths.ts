// Generated from the server's OpenAPI document by `npm run generate`.
import type { Shapes as Answers } from './answers.ts';
import type { Shapes as Api } from './api.ts';
import type { Shapes as Config } from './config.ts';

type Shapes = Answers & Api & Config;

export interface Paths {
  '/api/admin/adjustments/{adjustmentId}/price': {
    get: {
      parameters: { path: { adjustmentId: string } };
      responses: { '200': { content: { 'application/json': Array<Shapes['PriceExplanation']> } } };
    };
  };
  '/api/admin/adjustments/{adjustmentId}/referral/case': {
    get: {
      parameters: { path: { adjustmentId: string } };
      responses: { '200': { content: { 'application/json': Shapes['ReferralCase'] } } };
    };
  };
  '/api/admin/adjustments/{adjustmentId}/referral/decision': {
    post: {
      parameters: { path: { adjustmentId: string } };
      requestBody: { content: { 'application/json': Shapes['ReferralDecision'] } };
      responses: { '200': { content: { 'application/json': Shapes['ReferralOutcome'] } } };
    };
  };
  '/api/admin/audit': {
    get: {
      parameters: { query?: never };
      responses: { '200': { content: { 'application/json': Array<Shapes['AuditEntry']> } } };
    };
  };
  '/api/admin/business': {
    get: {
      parameters: {
        query: {
          from: string;
          to: string;
          product?: string;
          partner?: string;
          period: Shapes['BusinessPeriod'];
        };
      };
      responses: { '200': { content: { 'application/json': Shapes['Business'] } } };
    };
  };
  '/api/admin/business/funnels': {
    get: {
      parameters: {
        query: {
          from: string;
          to: string;
          product?: string;
          partner?: string;
          release?: string;
          before?: string;
        };
      };
      responses: { '200': { content: { 'application/json': Shapes['Funnels'] } } };
    };
  };
  '/api/admin/claims/{claimReference}/correct': {
    post: {
      parameters: { path: { claimReference: string } };
      requestBody: { content: { 'application/json': Shapes['ClaimCorrection'] } };
      responses: { '204': { content?: never } };
    };
  };
  '/api/admin/claims/{claimReference}/settle': {
    post: {
      parameters: { path: { claimReference: string } };
      responses: { '204': { content?: never } };
    };
  };
  '/api/admin/claims/{claimReference}/withdraw': {
    post: {
      parameters: { path: { claimReference: string } };
      requestBody: { content: { 'application/json': Shapes['ClaimWithdrawal'] } };
      responses: { '204': { content?: never } };
    };
  };
  '/api/admin/customer': {
    get: {
      parameters: { query?: never };
      responses: { '200': { content: { 'application/json': Shapes['Customer'] } } };
    };
  };
  '/api/admin/customer/data': {
    get: {
      parameters: { query?: never };
      responses: { '200': { content: { 'application/json': Shapes['CustomerData'] } } };
    };
  };
  '/api/admin/customer/email': {
    post: {
      parameters: { query?: never };
      requestBody: { content: { 'application/json': Shapes['StaffEmailChange'] } };
      responses: { '200': { content: { 'application/json': Shapes['Customer'] } } };
    };
  };
  '/api/admin/customer/erasure': {
    get: {
      parameters: { query?: never };
      responses: { '200': { content: { 'application/json': Shapes['Erasure'] } } };
    };
    post: {
      parameters: { query?: never };
      requestBody: { content: { 'application/json': Shapes['ErasureRequest'] } };
      responses: { '200': { content: { 'application/json': Shapes['Erasure'] } } };
    };
  };
  '/api/admin/customer/notes': {
    post: {
      parameters: { query?: never };
      requestBody: { content: { 'application/json': Shapes['NewNote'] } };
      responses: { '204': { content?: never } };
    };
  };
  '/api/admin/customer/timeline': {
    get: {
      parameters: { query?: never };
      responses: { '200': { content: { 'application/json': Array<Shapes['TimelineEvent']> } } };
    };
  };
  '/api/admin/customers': {
    get: {
      parameters: { query: { query: string } };
      responses: { '200': { content: { 'application/json': Array<Shapes['Customer']> } } };
    };
    post: {
      parameters: { query?: never };
      requestBody: { content: { 'application/json': Shapes['NewCustomer'] } };
      responses: { '201': { content: { 'application/json': Shapes['Customer'] } } };
    };
  };
  '/api/admin/impersonations': {
    post: {
      parameters: { query?: never };
      responses: { '200': { content: { 'application/json': Shapes['Customer'] } } };
    };
  };
  '/api/admin/permissions': {
    get: {
      parameters: { query?: never };
      responses: { '200': { content: { 'application/json': Shapes['AdminPermissions'] } } };
    };
  };
  '/api/admin/policies/{policyId}/claims': {
    post: {
      parameters: { path: { policyId: string } };
      requestBody: { content: { 'application/json': Shapes['NewClaim'] } };
      responses: { '201': { content: { 'application/json': Shapes['Claim'] } } };
    };
  };
  '/api/admin/policies/{policyId}/price': {
    get: {
      parameters: { path: { policyId: string } };
      responses: { '200': { content: { 'application/json': Array<Shapes['PriceExplanation']> } } };
    };
  };
  '/api/admin/proposals/{proposalCode}/checks/{kind}/clear': {
    post: {
      parameters: { path: { proposalCode: string; kind: 'identity' | 'verification' } };
      requestBody: { content: { 'application/json': Shapes['CheckClearance'] } };
      responses: { '204': { content?: never } };
    };
  };
  '/api/admin/proposals/{proposalCode}/price': {
    get: {
      parameters: { path: { proposalCode: string } };
      responses: { '200': { content: { 'application/json': Array<Shapes['PriceExplanation']> } } };
    };
  };
  '/api/admin/proposals/{proposalCode}/referral': {
    get: {
      parameters: { path: { proposalCode: string } };
      responses: {
        '200': { content: { 'application/json': Array<Shapes['ReferralExplanation']> } };
      };
    };
  };
  '/api/admin/proposals/{proposalCode}/referral/case': {
    get: {
      parameters: { path: { proposalCode: string } };
      responses: { '200': { content: { 'application/json': Shapes['ReferralCase'] } } };
    };
  };
  '/api/admin/proposals/{proposalCode}/referral/decision': {
    post: {
      parameters: { path: { proposalCode: string } };
      requestBody: { content: { 'application/json': Shapes['ReferralDecision'] } };
      responses: { '200': { content: { 'application/json': Shapes['ReferralOutcome'] } } };
    };
  };
  '/api/admin/reports': {
    post: {
      parameters: { query?: never };
      requestBody: { content: { 'application/json': Shapes['ReportRequest'] } };
      responses: { '200': { content: { 'application/json': Shapes['DocumentLink'] } } };
    };
  };
  '/api/admin/wording': {
    get: {
      parameters: { query?: never };
      responses: { '200': { content: { 'application/json': Shapes['StaffWording'] } } };
    };
  };
  '/api/admin/work': {
    get: {
      parameters: {
        query?: {
          kind?: Shapes['WorkKind'];
          mine?: boolean;
          subjectId?: string;
          offset?: number;
          limit?: number;
        };
      };
      responses: { '200': { content: { 'application/json': Array<Shapes['WorkItem']> } } };
    };
  };
  '/api/admin/work/counts': {
    get: {
      parameters: { query?: never };
      responses: { '200': { content: { 'application/json': Shapes['WorkCounts'] } } };
    };
  };
  '/api/admin/work/{itemId}': {
    get: {
      parameters: { path: { itemId: string } };
      responses: { '200': { content: { 'application/json': Shapes['WorkCase'] } } };
    };
  };
  '/api/admin/work/{itemId}/decision': {
    post: {
      parameters: { path: { itemId: string } };
      requestBody: { content: { 'application/json': Shapes['WorkDecision'] } };
      responses: { '200': { content: { 'application/json': Shapes['WorkCase'] } } };
    };
  };
  '/api/admin/work/{itemId}/holder': {
    put: {
      parameters: { path: { itemId: string } };
      requestBody: { content: { 'application/json': Shapes['WorkHolder'] } };
      responses: { '200': { content: { 'application/json': Shapes['WorkItem'] } } };
    };
  };
  '/api/claims': {
    get: {
      parameters: { query: { policyNumber: string } };
      responses: { '200': { content: { 'application/json': Array<Shapes['Claim']> } } };
    };
  };
  '/api/customerAccounts': {
    get: {
      parameters: { query?: { policyNumber?: string } };
      responses: { '200': { content: { 'application/json': Array<Shapes['CustomerAccount']> } } };
    };
    post: {
      parameters: { query?: never };
      requestBody: { content: { 'application/json': Shapes['NewCustomerAccount'] } };
      responses: { '200': { content: { 'application/json': Shapes['CustomerAccount'] } } };
    };
  };
  '/api/customerAccounts/{accountId}/cardReturn': {
    post: {
      parameters: { path: { accountId: string } };
      responses: { '200': { content: { 'application/json': Shapes['CardReturn'] } } };
    };
  };
  '/api/customerAccounts/{accountId}/credits': {
    post: {
      parameters: { path: { accountId: string } };
      requestBody: { content: { 'application/json': Shapes['Credit'] } };
      responses: { '204': { content?: never } };
    };
  };
  '/api/customerAccounts/{accountId}/ledger': {
    get: {
      parameters: { path: { accountId: string }; query?: { unposted?: boolean } };
      responses: { '200': { content: { 'application/json': Array<Shapes['LedgerTransaction']> } } };
    };
  };
  '/api/customerAccounts/{accountId}/nextStatementEstimate': {
    get: {
      parameters: { path: { accountId: string } };
      responses: { '200': { content: { 'application/json': Array<Shapes['Statement']> } } };
    };
  };
  '/api/customerAccounts/{accountId}/paymentDay': {
    put: {
      parameters: { path: { accountId: string } };
      requestBody: { content: { 'application/json': Shapes['PaymentDayChoice'] } };
      responses: { '200': { content: { 'application/json': Shapes['CustomerAccount'] } } };
    };
  };
  '/api/customerAccounts/{accountId}/statements': {
    get: {
      parameters: { path: { accountId: string } };
      responses: { '200': { content: { 'application/json': Array<Shapes['StatementSummary']> } } };
    };
  };
  '/api/customerAccounts/{accountId}/statements/{statementId}': {
    get: {
      parameters: { path: { accountId: string; statementId: string } };
      responses: { '200': { content: { 'application/json': Shapes['Statement'] } } };
    };
  };
  '/api/documents/open': {
    get: {
      parameters: { query?: { link?: string } };
      responses: { '200': { content: { 'text/html': string } } };
    };
  };
  '/api/documents/policy/{policyId}': {
    get: {
      parameters: { path: { policyId: string }; query?: { documentType?: string; on?: string } };
      responses: { '200': { content: { 'application/json': Array<Shapes['PolicyDocument']> } } };
    };
  };
  '/api/documents/policy/{policyId}/{docId}': {
    get: {
      parameters: {
        path: { policyId: string; docId: string };
        query?: { documentType?: string; on?: string };
      };
      responses: { '200': { content: { 'application/json': Shapes['DocumentLink'] } } };
    };
  };
  '/api/documents/upload/commit/{policyId}': {
    post: {
      parameters: { path: { policyId: string } };
      requestBody: { content: { 'application/json': Shapes['UploadRequest'] } };
      responses: { '204': { content?: never } };
    };
  };
  '/api/documents/upload/stage/{policyId}': {
    post: {
      parameters: { path: { policyId: string }; query?: { purpose?: string } };
      responses: { '200': { content: { 'application/json': Shapes['StagedFile'] } } };
    };
  };
  '/api/documents/upload/stage/{policyId}/{fileName}': {
    delete: {
      parameters: { path: { policyId: string; fileName: string } };
      responses: { '204': { content?: never } };
    };
  };
  '/api/feeWaivers': {
    post: {
      parameters: { query?: never };
      requestBody: { content: { 'application/json': Shapes['FeeWaiver'] } };
      responses: { '201': { content: { 'application/json': Shapes['WaivedFees'] } } };
    };
  };
  '/api/fnol/link': {
    post: {
      parameters: { query?: never };
      requestBody: { content: { 'application/json': Shapes['ClaimLinkRequest'] } };
      responses: { '200': { content: { 'application/json': Shapes['ClaimLink'] } } };
    };
  };
  '/api/form/validation/{form}': {
    post: {
      parameters: { path: { form: string } };
      requestBody: { content: { 'application/json': Shapes['FormValidationRequest'] } };
      responses: { '200': { content: { 'application/json': Shapes['FormValidation'] } } };
    };
  };
  '/api/goCardless/flows': {
    post: {
      parameters: { query?: never };
      requestBody: { content: { 'application/json': Shapes['MandateFlowRequest'] } };
      responses: { '200': { content: { 'application/json': Shapes['MandateFlow'] } } };
    };
  };
  '/api/goCardless/mandates': {
    get: {
      parameters: { query?: never };
      responses: { '200': { content: { 'application/json': Array<Shapes['PaymentMethod']> } } };
    };
    post: {
      parameters: { query?: never };
      requestBody: { content: { 'application/json': Shapes['MandateCompletion'] } };
      responses: { '200': { content: { 'application/json': Shapes['PaymentMethod'] } } };
    };
  };
  '/api/insights/errors': {
    post: {
      parameters: { query?: never };
      requestBody: { content: { 'application/json': Shapes['ClientReport'] } };
      responses: { '204': { content?: never } };
    };
  };
  '/api/insights/feedback': {
    post: {
      parameters: { query?: never };
      requestBody: { content: { 'application/json': Shapes['Feedback'] } };
      responses: { '204': { content?: never } };
    };
  };
  '/api/insights/impression': {
    post: {
      parameters: { query?: never };
      requestBody: { content: { 'application/json': Shapes['Impression'] } };
      responses: { '204': { content?: never } };
    };
  };
  '/api/lookup/address/{id}': {
    get: {
      parameters: { path: { id: string }; query?: { service?: 'GBR' } };
      responses: { '200': { content: { 'application/json': Shapes['Address'] } } };
    };
  };
  '/api/lookup/addresses': {
    get: {
      parameters: { query?: { text?: string; container?: string; service?: 'GBR' } };
      responses: { '200': { content: { 'application/json': Array<Shapes['AddressMatch']> } } };
    };
  };
  '/api/lookup/data/{table}': {
    get: {
      parameters: { path: { table: string }; query: { searchTerm: string; profile?: string } };
      responses: { '200': { content: { 'application/json': Array<Shapes['LookupEntry']> } } };
    };
  };
  '/api/lookup/data/{table}/{entry}': {
    get: {
      parameters: { path: { table: string; entry: string }; query?: { profile?: string } };
      responses: { '200': { content: { 'application/json': Shapes['LookupEntry'] } } };
    };
  };
  '/api/lookup/vehicles/makes': {
    get: {
      parameters: { query?: { year?: number; profile?: string } };
      responses: { '200': { content: { 'application/json': Array<string> } } };
    };
  };
  '/api/lookup/vehicles/models': {
    get: {
      parameters: { query: { year?: number; make: string; profile?: string } };
      responses: { '200': { content: { 'application/json': Array<string> } } };
    };
  };
  '/api/lookup/vehicles/vehicles': {
    get: {
      parameters: { query: { year: number; make: string; model: string; profile?: string } };
      responses: {
        '200': { content: { 'application/json': Array<Shapes['VehicleSpecification']> } };
      };
    };
  };
  '/api/lookup/vehicles/vehicles/vrn': {
    get: {
      parameters: { query: { vrn: string; profile?: string } };
      responses: {
        '200': { content: { 'application/json': Array<Shapes['VehicleSpecification']> } };
      };
    };
  };
  '/api/openapi.json': {
    get: {
      parameters: { query?: never };
      responses: { '200': { content: { 'application/json': unknown } } };
    };
  };
  '/api/partner/events': {
    get: {
      parameters: { query?: { after?: string; limit?: number } };
      responses: { '200': { content: { 'application/json': Array<Shapes['FeedEvent']> } } };
    };
  };
  '/api/partner/quotes': {
    post: {
      parameters: { query?: never };
      requestBody: { content: { 'application/json': Shapes['PartnerQuoteRequest'] } };
      responses: { '201': { content: { 'application/json': Shapes['PartnerQuote'] } } };
    };
  };
  '/api/partner/reports/cover': {
    get: {
      parameters: { query: { from: string; to: string } };
      responses: { '200': { content: { 'text/csv': string } } };
    };
  };
  '/api/partner/reports/premiums': {
    get: {
      parameters: { query: { from: string; to: string } };
      responses: { '200': { content: { 'text/csv': string } } };
    };
  };
  '/api/paymentMethods': {
    get: {
      parameters: { query?: never };
      responses: { '200': { content: { 'application/json': Array<Shapes['PaymentMethod']> } } };
    };
  };
  '/api/policies': {
    get: {
      parameters: { query?: { schemeCode?: string; policyNumber?: string } };
      responses: { '200': { content: { 'application/json': Array<Shapes['Policy']> } } };
    };
  };
  '/api/policies/{policyId}': {
    get: {
      parameters: { path: { policyId: string } };
      responses: { '200': { content: { 'application/json': Shapes['Policy'] } } };
    };
  };
  '/api/policies/{policyId}/autoRenewal': {
    put: {
      parameters: { path: { policyId: string } };
      requestBody: { content: { 'application/json': Shapes['AutoRenewalChoice'] } };
      responses: { '200': { content: { 'application/json': Shapes['Policy'] } } };
    };
  };
  '/api/policies/{policyId}/billingDay': {
    post: {
      parameters: { path: { policyId: string } };
      requestBody: { content: { 'application/json': Shapes['BillingDayChoice'] } };
      responses: { '200': { content: { 'application/json': Shapes['CustomerAccount'] } } };
    };
  };
  '/api/policies/{policyId}/disclosures': {
    get: {
      parameters: { path: { policyId: string } };
      responses: { '200': { content: { 'application/json': Array<Shapes['DisclosedAnswer']> } } };
    };
  };
  '/api/policies/{policyId}/files': {
    get: {
      parameters: { path: { policyId: string } };
      responses: { '200': { content: { 'application/json': Array<Shapes['AnsweredFile']> } } };
    };
    post: {
      parameters: { path: { policyId: string }; query: { question: string } };
      responses: { '200': { content: { 'application/json': Shapes['FileAnswer'] } } };
    };
  };
  '/api/policies/{policyId}/files/{fileId}': {
    get: {
      parameters: { path: { policyId: string; fileId: string } };
      responses: { '200': { content: { '*/*': string } } };
    };
  };
  '/api/policies/{policyId}/history': {
    get: {
      parameters: { path: { policyId: string } };
      responses: { '200': { content: { 'application/json': Array<Shapes['HistoryEntry']> } } };
    };
  };
  '/api/policies/{policyId}/referrals': {
    get: {
      parameters: { path: { policyId: string } };
      responses: { '200': { content: { 'application/json': Array<Shapes['ReferredChange']> } } };
    };
  };
  '/api/policies/{policyId}/uploads': {
    get: {
      parameters: { path: { policyId: string } };
      responses: { '200': { content: { 'application/json': Array<Shapes['Upload']> } } };
    };
  };
  '/api/policies/{policyId}/uploads/{uploadId}': {
    get: {
      parameters: { path: { policyId: string; uploadId: string } };
      responses: { '200': { content: { '*/*': string } } };
    };
  };
  '/api/policyAdjustments': {
    post: {
      parameters: { query?: never };
      requestBody: { content: { 'application/json': Shapes['NewAdjustment'] } };
      responses: { '201': { content: { 'application/json': Shapes['Adjustment'] } } };
    };
  };
  '/api/policyAdjustments/{adjustmentId}': {
    get: {
      parameters: { path: { adjustmentId: string } };
      responses: { '200': { content: { 'application/json': Shapes['Adjustment'] } } };
    };
  };
  '/api/policyAdjustments/{adjustmentId}/commit': {
    post: {
      parameters: { path: { adjustmentId: string } };
      responses: { '200': { content: { 'application/json': Shapes['Adjustment'] } } };
    };
  };
  '/api/policyAdjustments/{adjustmentId}/referral': {
    post: {
      parameters: { path: { adjustmentId: string } };
      requestBody: { content: { 'application/json': Shapes['ReferralRequest'] } };
      responses: { '200': { content: { 'application/json': Shapes['ReferralOutcome'] } } };
    };
  };
  '/api/policyAdjustments/{adjustmentId}/resume': {
    post: {
      parameters: { path: { adjustmentId: string } };
      responses: { '201': { content: { 'application/json': Shapes['Adjustment'] } } };
    };
  };
  '/api/policyholder': {
    get: {
      parameters: { query?: never };
      responses: { '200': { content: { 'application/json': Shapes['Policyholder'] } } };
    };
    patch: {
      parameters: { query?: never };
      requestBody: { content: { 'application/json': Shapes['PolicyholderUpdate'] } };
      responses: { '200': { content: { 'application/json': Shapes['Policyholder'] } } };
    };
  };
  '/api/policyholder/email': {
    post: {
      parameters: { query?: never };
      requestBody: { content: { 'application/json': Shapes['EmailChangeRequest'] } };
      responses: { '204': { content?: never } };
    };
  };
  '/api/policyholder/email/confirm': {
    post: {
      parameters: { query?: never };
      requestBody: { content: { 'application/json': Shapes['EmailChangeCode'] } };
      responses: { '200': { content: { 'application/json': Shapes['Policyholder'] } } };
    };
  };
  '/api/policyholder/validateAccount': {
    post: {
      parameters: { query?: never };
      requestBody: { content: { 'application/json': Shapes['AccountValidationRequest'] } };
      responses: { '200': { content: { 'application/json': Shapes['AccountValidation'] } } };
    };
  };
  '/api/products/{schemeCode}': {
    get: {
      parameters: { path: { schemeCode: string }; query?: { configHash?: string } };
      responses: { '200': { content: { 'application/json': Shapes['ProductView'] } } };
    };
  };
  '/api/promotions': {
    get: {
      parameters: { query: { promoCode: string } };
      responses: { '200': { content: { 'application/json': Array<Shapes['PromotionOffer']> } } };
    };
  };
  '/api/proposals': {
    get: {
      parameters: { query?: { schemeCode?: string; externalReference?: string } };
      responses: { '200': { content: { 'application/json': Array<Shapes['Proposal']> } } };
    };
    post: {
      parameters: { query?: never };
      requestBody: { content: { 'application/json': Shapes['NewProposal'] } };
      responses: { '201': { content: { 'application/json': Shapes['Proposal'] } } };
    };
  };
  '/api/proposals/link': {
    post: {
      parameters: { query?: never };
      requestBody: { content: { 'application/json': Shapes['QuoteLink'] } };
      responses: { '200': { content: { 'application/json': Shapes['Proposal'] } } };
    };
  };
  '/api/proposals/merge': {
    post: {
      parameters: { query?: never };
      requestBody: { content: { 'application/json': Shapes['MergeRequest'] } };
      responses: { '200': { content: { 'application/json': Shapes['Proposal'] } } };
    };
  };
  '/api/proposals/{proposalCode}': {
    delete: {
      parameters: { path: { proposalCode: string } };
      responses: { '204': { content?: never } };
    };
    get: {
      parameters: { path: { proposalCode: string } };
      responses: { '200': { content: { 'application/json': Shapes['Proposal'] } } };
    };
    patch: {
      parameters: { path: { proposalCode: string } };
      requestBody: { content: { 'application/json': Shapes['ProposalUpdate'] } };
      responses: { '200': { content: { 'application/json': Shapes['Proposal'] } } };
    };
  };
  '/api/proposals/{proposalCode}/account': {
    post: {
      parameters: { path: { proposalCode: string } };
      responses: { '200': { content: { 'application/json': Shapes['CustomerAccount'] } } };
    };
  };
  '/api/proposals/{proposalCode}/autoRenewal': {
    put: {
      parameters: { path: { proposalCode: string } };
      requestBody: { content: { 'application/json': Shapes['AutoRenewalChoice'] } };
      responses: { '200': { content: { 'application/json': Shapes['Proposal'] } } };
    };
  };
  '/api/proposals/{proposalCode}/bind': {
    post: {
      parameters: { path: { proposalCode: string } };
      requestBody: { content: { 'application/json': Shapes['BindRequest'] } };
      responses: { '200': { content: { 'application/json': Shapes['Proposal'] } } };
    };
  };
  '/api/proposals/{proposalCode}/checkout': {
    get: {
      parameters: { path: { proposalCode: string }; query?: { method?: Shapes['CheckoutMethod'] } };
      responses: { '200': { content: { 'application/json': Shapes['Checkout'] } } };
    };
  };
  '/api/proposals/{proposalCode}/documents': {
    get: {
      parameters: { path: { proposalCode: string } };
      responses: { '200': { content: { 'application/json': Array<Shapes['ProductDocument']> } } };
    };
  };
  '/api/proposals/{proposalCode}/evidence': {
    post: {
      parameters: { path: { proposalCode: string } };
      requestBody: { content: { 'application/json': Shapes['CheckEvidence'] } };
      responses: { '204': { content?: never } };
    };
  };
  '/api/proposals/{proposalCode}/files': {
    get: {
      parameters: { path: { proposalCode: string } };
      responses: { '200': { content: { 'application/json': Array<Shapes['AnsweredFile']> } } };
    };
    post: {
      parameters: { path: { proposalCode: string }; query: { question: string } };
      responses: { '200': { content: { 'application/json': Shapes['FileAnswer'] } } };
    };
  };
  '/api/proposals/{proposalCode}/files/{fileId}': {
    get: {
      parameters: { path: { proposalCode: string; fileId: string } };
      responses: { '200': { content: { '*/*': string } } };
    };
  };
  '/api/proposals/{proposalCode}/id-check': {
    put: {
      parameters: { path: { proposalCode: string } };
      responses: { '200': { content: { 'application/json': Shapes['CheckOutcome'] } } };
    };
  };
  '/api/proposals/{proposalCode}/paymentMethod': {
    put: {
      parameters: { path: { proposalCode: string } };
      requestBody: { content: { 'application/json': Shapes['PaymentMethodChoice'] } };
      responses: { '204': { content?: never } };
    };
  };
  '/api/proposals/{proposalCode}/promoCode': {
    put: {
      parameters: { path: { proposalCode: string } };
      requestBody: { content: { 'application/json': Shapes['PromoCodeEntry'] } };
      responses: { '200': { content: { 'application/json': Shapes['Proposal'] } } };
    };
  };
  '/api/proposals/{proposalCode}/promotions/{promoId}': {
    patch: {
      parameters: { path: { proposalCode: string; promoId: string } };
      requestBody: { content: { 'application/json': Shapes['PromotionActivation'] } };
      responses: { '200': { content: { 'application/json': Shapes['Proposal'] } } };
    };
  };
  '/api/proposals/{proposalCode}/referral': {
    post: {
      parameters: { path: { proposalCode: string } };
      requestBody: { content: { 'application/json': Shapes['ReferralRequest'] } };
      responses: { '200': { content: { 'application/json': Shapes['ReferralOutcome'] } } };
    };
  };
  '/api/proposals/{proposalCode}/retain': {
    post: {
      parameters: { path: { proposalCode: string } };
      requestBody: { content: { 'application/json': Shapes['RetainRequest'] } };
      responses: { '204': { content?: never } };
    };
  };
  '/api/proposals/{proposalCode}/terms': {
    put: {
      parameters: { path: { proposalCode: string } };
      requestBody: { content: { 'application/json': Shapes['TermsAcceptance'] } };
      responses: { '204': { content?: never } };
    };
  };
  '/api/proposals/{proposalCode}/tracking': {
    post: {
      parameters: { path: { proposalCode: string } };
      requestBody: { content: { 'application/json': Shapes['Tracking'] } };
      responses: { '204': { content?: never } };
    };
  };
  '/api/proposals/{proposalCode}/upgrade': {
    post: {
      parameters: { path: { proposalCode: string } };
      responses: { '200': { content: { 'application/json': Shapes['Proposal'] } } };
    };
  };
  '/api/proposals/{proposalCode}/verify': {
    put: {
      parameters: { path: { proposalCode: string } };
      responses: { '200': { content: { 'application/json': Shapes['CheckOutcome'] } } };
    };
  };
  '/api/reports/download': {
    get: {
      parameters: { query?: { link?: string } };
      responses: { '200': { content: { 'text/csv': string } } };
    };
  };
  '/api/session': {
    post: {
      parameters: { query?: never };
      responses: { '200': { content: { 'application/json': Shapes['Session'] } } };
    };
  };
  '/api/session/back-book': {
    post: {
      parameters: { query?: never };
      requestBody: { content: { 'application/json': Shapes['RetrievalRequest'] } };
      responses: { '200': { content: { 'application/json': Shapes['RetrievalSession'] } } };
    };
  };
  '/api/site': {
    get: {
      parameters: { query?: never };
      responses: { '200': { content: { 'application/json': Shapes['Site'] } } };
    };
  };
  '/api/stripe/checkout/mta/{adjustmentId}': {
    post: {
      parameters: { path: { adjustmentId: string } };
      requestBody: { content: { 'application/json': Shapes['CardCheckoutRequest'] } };
      responses: { '200': { content: { 'application/json': Shapes['CardRedirect'] } } };
    };
  };
  '/api/stripe/checkout/proposal/{proposalCode}': {
    post: {
      parameters: { path: { proposalCode: string } };
      requestBody: { content: { 'application/json': Shapes['CardCheckoutRequest'] } };
      responses: { '200': { content: { 'application/json': Shapes['CardRedirect'] } } };
    };
  };
  '/api/stripe/moto/checkout/mta/{adjustmentId}': {
    post: {
      parameters: { path: { adjustmentId: string } };
      requestBody: { content: { 'application/json': Shapes['PhonePayment'] } };
      responses: { '200': { content: { 'application/json': Shapes['Adjustment'] } } };
    };
  };
  '/api/stripe/moto/checkout/proposal/{proposalCode}': {
    post: {
      parameters: { path: { proposalCode: string } };
      requestBody: { content: { 'application/json': Shapes['PhonePayment'] } };
      responses: { '200': { content: { 'application/json': Shapes['Proposal'] } } };
    };
  };
  '/api/stripe/moto/settle/{accountId}': {
    post: {
      parameters: { path: { accountId: string } };
      requestBody: { content: { 'application/json': Shapes['PhonePayment'] } };
      responses: { '200': { content: { 'application/json': Shapes['CustomerAccount'] } } };
    };
  };
  '/api/stripe/settle/{accountId}': {
    post: {
      parameters: { path: { accountId: string } };
      requestBody: { content: { 'application/json': Shapes['SettlementRequest'] } };
      responses: { '200': { content: { 'application/json': Shapes['CardRedirect'] } } };
    };
  };
  '/api/stripe/setup': {
    post: {
      parameters: { query?: never };
      requestBody: { content: { 'application/json': Shapes['CardSetupRequest'] } };
      responses: { '200': { content: { 'application/json': Shapes['CardRedirect'] } } };
    };
  };
  '/api/validators/{configHash}/{moduleHash}.js': {
    get: {
      parameters: { path: { configHash: string; moduleHash: string } };
      responses: { '200': { content: { 'text/javascript': string } } };
    };
  };
  '/api/webhooks/claims': {
    post: { parameters: { query?: never }; responses: { '204': { content?: never } } };
  };
  '/api/webhooks/goCardless': {
    post: { parameters: { query?: never }; responses: { '204': { content?: never } } };
  };
  '/api/webhooks/stripe': {
    post: { parameters: { query?: never }; responses: { '204': { content?: never } } };
  };
  '/sandbox/admin': {
    post: {
      parameters: { query?: never };
      responses: { '200': { content: { 'application/json': Shapes['DemoAdmin'] } } };
    };
  };
  '/sandbox/business': {
    post: { parameters: { query?: never }; responses: { '204': { content?: never } } };
  };
  '/sandbox/clock': {
    get: {
      parameters: { query?: never };
      responses: { '200': { content: { 'application/json': Shapes['SandboxClock'] } } };
    };
    post: {
      parameters: { query?: never };
      requestBody: { content: { 'application/json': Shapes['SandboxClock'] } };
      responses: { '200': { content: { 'application/json': Shapes['SandboxClock'] } } };
    };
  };
  '/sandbox/customers': {
    post: {
      parameters: { query?: never };
      requestBody: { content: { 'application/json': Shapes['NewDemoCustomer'] } };
      responses: { '200': { content: { 'application/json': Shapes['DemoCustomer'] } } };
    };
  };
  '/sandbox/faults': {
    get: {
      parameters: { query?: never };
      responses: { '200': { content: { 'application/json': Shapes['SandboxFaults'] } } };
    };
    post: {
      parameters: { query?: never };
      requestBody: { content: { 'application/json': Shapes['SandboxFaultChange'] } };
      responses: { '200': { content: { 'application/json': Shapes['SandboxFaults'] } } };
    };
  };
  '/sandbox/inbox': {
    get: {
      parameters: { query?: never };
      responses: { '200': { content: { 'application/json': Array<Shapes['SandboxMail']> } } };
    };
  };
  '/sandbox/keys': {
    post: {
      parameters: { query?: never };
      requestBody: { content: { 'application/json': Shapes['NewSandboxKey'] } };
      responses: { '200': { content: { 'application/json': Shapes['SandboxKey'] } } };
    };
  };
  '/sandbox/mandates/cancel': {
    post: {
      parameters: { query?: never };
      requestBody: { content: { 'application/json': Shapes['SandboxAccount'] } };
      responses: { '204': { content?: never } };
    };
  };
  '/sandbox/mandates/reinstate': {
    post: {
      parameters: { query?: never };
      requestBody: { content: { 'application/json': Shapes['SandboxAccount'] } };
      responses: { '204': { content?: never } };
    };
  };
  '/sandbox/payments': {
    get: {
      parameters: { query?: never };
      responses: { '200': { content: { 'application/json': Array<Shapes['SandboxPayment']> } } };
    };
  };
  '/sandbox/payments/advance': {
    post: {
      parameters: { query?: never };
      requestBody: { content: { 'application/json': Shapes['SandboxAdvance'] } };
      responses: { '200': { content: { 'application/json': Array<Shapes['SandboxPayment']> } } };
    };
  };
  '/sandbox/payments/dispute': {
    post: {
      parameters: { query?: never };
      requestBody: { content: { 'application/json': Shapes['SandboxDispute'] } };
      responses: { '204': { content?: never } };
    };
  };
  '/sandbox/payments/dispute/close': {
    post: {
      parameters: { query?: never };
      requestBody: { content: { 'application/json': Shapes['SandboxDisputeOutcome'] } };
      responses: { '204': { content?: never } };
    };
  };
  '/sandbox/payments/next': {
    post: {
      parameters: { query?: never };
      requestBody: { content: { 'application/json': Shapes['SandboxNextCollection'] } };
      responses: { '204': { content?: never } };
    };
  };
  '/sandbox/payments/retry': {
    post: {
      parameters: { query?: never };
      requestBody: { content: { 'application/json': Shapes['SandboxRetry'] } };
      responses: { '204': { content?: never } };
    };
  };
  '/sandbox/policies': {
    post: {
      parameters: { query?: never };
      requestBody: { content: { 'application/json': Shapes['NewSandboxPolicy'] } };
      responses: { '200': { content: { 'application/json': Shapes['SandboxPolicy'] } } };
    };
  };
  '/sandbox/receiver/connect': {
    post: { parameters: { query?: never }; responses: { '204': { content?: never } } };
  };
  '/sandbox/receiver/deliveries': {
    get: {
      parameters: { query?: never };
      responses: { '200': { content: { 'application/json': Shapes['ReceivedWebhooks'] } } };
    };
  };
  '/sandbox/samples': {
    get: {
      parameters: { query?: never };
      responses: { '200': { content: { 'application/json': Shapes['SandboxSamples'] } } };
    };
  };
  '/sandbox/users': {
    post: {
      parameters: { query?: never };
      requestBody: { content: { 'application/json': Shapes['NewSandboxUser'] } };
      responses: { '200': { content: { 'application/json': Shapes['SandboxUser'] } } };
    };
  };
  '/sandbox/webhooks': {
    get: {
      parameters: { query?: never };
      responses: { '200': { content: { 'application/json': Array<Shapes['SandboxWebhook']> } } };
    };
  };
  '/sandbox/webhooks/deliver': {
    post: {
      parameters: { query?: never };
      requestBody: { content: { 'application/json': Shapes['SandboxDelivery'] } };
      responses: { '200': { content: { 'application/json': Array<Shapes['SandboxWebhook']> } } };
    };
  };
  '/sandbox/work': {
    post: { parameters: { query?: never }; responses: { '204': { content?: never } } };
  };
}
