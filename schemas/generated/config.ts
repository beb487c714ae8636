// Generated from schemas/config/ by `npm run generate`.

/**
 * What a brand looks like and where it lives.
 */
export interface BrandSettings {
  /**
   * The folder to start from.
   */
  extends?: string;
  /**
   * New ids for things in the bases, such as a section or a cover, by their old ids.
   */
  renames?: {
    [k: string]: string;
  };
  /**
   * A base for others, never served itself. Not inherited.
   */
  abstract?: boolean;
  /**
   * Serve this brand at any host name that no brand claims. Not inherited.
   */
  default?: boolean;
  /**
   * The name that customers see.
   */
  name: string;
  /**
   * The public address, which picks the brand for a request.
   */
  origin: string;
  /**
   * The first is the default.
   *
   * @minItems 1
   */
  languages: string[];
  /**
   * The languages whose pages say that they were translated by machine.
   */
  machineTranslated?: string[];
  /**
   * Colours, type and images.
   */
  theme: Theme;
  /**
   * How money, numbers and dates are written.
   */
  formats: Formats;
  features: Features;
  /**
   * How customers reach the brand.
   */
  support: Support;
  /**
   * How its e-mail is sent.
   */
  mail?: {
    /**
     * The address that mail is sent from. Without it, the support address.
     */
    from: string;
  };
  /**
   * The foot of every page.
   */
  footer: Footer;
  /**
   * How consent to cookies is kept.
   */
  cookies: Cookies;
  bankHolidays?: BankHolidays;
  /**
   * How long data is kept.
   */
  retention?: {
    /**
     * A quote that was never bought is erased this long after its last change. 180 unless given.
     */
    abandonedQuoteDays?: number;
    /**
     * A policy is erased this long after its last day of cover. 7 unless given, which is the least that the law allows.
     */
    policyYears?: number;
  };
  retrieve: Retrieval;
  /**
   * What a signed-in customer can change about their account, in order.
   */
  accountSettings?: AccountSetting[];
  /**
   * What the sandbox and the studio find for a registration, offered in place of their own cars.
   */
  samplePlates?: SamplePlate[];
  /**
   * Where help and cover pages are read from.
   */
  contentBaseUrl: string;
  feedback?: FeedbackSettings;
}

export interface SamplePlate {
  /**
   * The registration.
   */
  plate: string;
  /**
   * As the register would give it.
   */
  make: string;
  /**
   * The model, and then any words of its trim.
   */
  model: string;
  /**
   * Such as Petrol, Diesel or Electric.
   */
  fuel: string;
  /**
   * When it was first registered.
   */
  year: number;
}

export interface Theme {
  /**
   * Those that are seen together must meet WCAG AA contrast.
   */
  colors: {
    /**
     * Buttons, links and chosen options.
     */
    primary: string;
    /**
     * Text on the primary colour.
     */
    onPrimary: string;
    /**
     * Highlights on the dark colour.
     */
    accent: string;
    /**
     * The navigation bar, hero and footer.
     */
    dark: string;
    /**
     * Text on the dark colour.
     */
    onDark: string;
    /**
     * The page.
     */
    background: string;
    /**
     * Cards and boxes.
     */
    surface: string;
    /**
     * Body text.
     */
    text: string;
    /**
     * Hints.
     */
    mutedText: string;
    /**
     * Dividers and card edges.
     */
    border: string;
    /**
     * The edges of controls.
     */
    inputBorder: string;
    /**
     * The focus ring.
     */
    focus: string;
    /**
     * Errors and critical alerts.
     */
    error: string;
    /**
     * Warnings.
     */
    warning: string;
    /**
     * Confirmations.
     */
    success: string;
    /**
     * Notices.
     */
    info: string;
  };
  /**
   * A CSS font list. "Figtree Variable" is bundled.
   */
  fontFamily: string;
  /**
   * Corner radius in pixels.
   */
  radius: number;
  /**
   * Set button labels in capitals.
   */
  uppercaseButtons: boolean;
  /**
   * A file in assets/, shown on the dark colour.
   */
  logo: string;
  /**
   * A file in assets/, for the browser's tab.
   */
  icon: string;
  /**
   * The picture beside a vehicle. A car unless given.
   */
  vehicleIcon?: 'car' | 'van' | 'motorcycle';
  /**
   * A file in assets/, for the home page.
   */
  heroImage?: string;
}

export interface Formats {
  /**
   * An ISO 4217 code.
   */
  currency: string;
  /**
   * For numbers and dates, such as en-GB.
   */
  locale: string;
  calendar?: CalendarNames;
  /**
   * The zone in which days begin, such as Europe/London.
   */
  timeZone: string;
}

/**
 * Used in place of the locale's own. The server fills them in for a language that is not the locale's.
 */
export interface CalendarNames {
  /**
   * From January.
   *
   * @minItems 12
   * @maxItems 12
   */
  months: string[];
  /**
   * From January.
   *
   * @minItems 12
   * @maxItems 12
   */
  shortMonths: string[];
  /**
   * From Sunday.
   *
   * @minItems 7
   * @maxItems 7
   */
  weekdays: string[];
  /**
   * From Sunday.
   *
   * @minItems 7
   * @maxItems 7
   */
  shortWeekdays: string[];
}

export interface Support {
  /**
   * Where customers write.
   */
  email: string;
  /**
   * The number to call.
   */
  phone: string;
  /**
   * Where chat links go. Without it they go to the contact page.
   */
  chatUrl?: string;
  /**
   * Where the menu's help link goes. Without it, the contact page.
   */
  helpUrl?: string;
}

export interface Footer {
  /**
   * In order.
   */
  links: {
    /**
     * Names the wording, under shell.footer.links.
     */
    id: string;
    /**
     * A path of this site or an https address.
     */
    href: string;
  }[];
}

export interface AccountSetting {
  /**
   * Its page is /account/<id>.
   */
  id: string;
  /**
   * A form of one input, whose name the answer is stored under.
   */
  form: string;
}

/**
 * How a quote is saved, and found again in another browser.
 */
export interface Retrieval {
  /**
   * The form that asks for externalReference, dateOfBirth and postalCode.
   */
  form: string;
  /**
   * The form that asks for the email to send a reference to.
   */
  saveForm: string;
  /**
   * Books of customers who can retrieve a quote that was made for them.
   */
  backBooks?: BackBook[];
}

/**
 * Customers brought from another system by a CSV file.
 */
export interface BackBook {
  /**
   * For coverform back-book --book, and the source of its proposals.
   */
  id: string;
  /**
   * Its page is /retrieve/<route>.
   */
  route: string;
  /**
   * The scheme that its customers are quoted for.
   */
  scheme: string;
  /**
   * Its own retrieve form, whose wording gives the heading and the reference's label.
   */
  form: string;
  /**
   * Other headings for a column, by the dotted name of its input, or externalReference. The name itself is always understood.
   */
  columns?: {
    /**
     * @minItems 1
     */
    [k: string]: string[];
  };
  /**
   * Headings to pass over without a word.
   */
  ignoredColumns?: string[];
}

export interface Cookies {
  /**
   * How long a choice is remembered.
   */
  consentDays: number;
  /**
   * Share the choice with this domain.
   */
  domain?: string;
}

/**
 * Toggles. The app reads adminMode, allowModifyBillingDay, management and multiQuote; a condition may test any.
 */
export interface Features {
  [k: string]: boolean;
}

/**
 * What the customer has just done: bought, cancelled or changed a policy.
 */
export type FeedbackType = 'bind' | 'cancellation' | 'mta';

/**
 * Asking customers to rate what they have just done. Nobody is asked without it.
 */
export interface FeedbackSettings {
  /**
   * When to ask.
   */
  types: FeedbackType[];
  /**
   * The ratings that lead to an invitation to write a public review. The others lead to a thank-you.
   */
  review?: {
    /**
     * Each out of ten.
     */
    ratings: number[];
    /**
     * Where reviews are written.
     */
    url: string;
  };
}

/**
 * Changes to the usual bank holidays of England and Wales, on which no Direct Debit is collected.
 */
export interface BankHolidays {
  /**
   * One-off holidays, as yyyy-MM-dd.
   */
  extra?: string[];
  /**
   * Usual holidays that are kept on another day.
   */
  moved?: {
    /**
     * The usual day.
     */
    from: string;
    /**
     * The day on which it is kept.
     */
    to: string;
  }[];
}

/**
 * A test on answers, facts or the context.
 */
export type Condition =
  | {
      /**
       * Every one of these holds.
       *
       * @minItems 1
       */
      all: Condition[];
    }
  | {
      /**
       * At least one of these holds.
       *
       * @minItems 1
       */
      any: Condition[];
    }
  | {
      /**
       * This does not hold.
       */
      not: Condition;
    }
  | InputTest
  | FactTest
  | {
      /**
       * This feature of the brand is on.
       */
      feature: string;
    }
  | {
      /**
       * The product is one of these schemes.
       *
       * @minItems 1
       */
      scheme: string[];
    }
  | {
      /**
       * Whether the form is about a policy rather than a quote.
       */
      policy: boolean;
    }
  | {
      /**
       * Whether the viewer has not signed in.
       */
      anonymous: boolean;
    }
  | {
      /**
       * Whether the viewer is an admin.
       */
      admin: boolean;
    }
  | {
      /**
       * The viewer has all of these permissions.
       *
       * @minItems 1
       */
      hasPermissions: string[];
    }
  | {
      /**
       * The viewer has none of these permissions.
       *
       * @minItems 1
       */
      notHasPermissions: string[];
    };

/**
 * Tests an answer. Every comparison given must hold, and none holds for a missing answer.
 */
export interface InputTest {
  /**
   * The dotted name of an input. It is looked for in the same entry, then the same section, then the other sections.
   */
  input: string;
  /**
   * The section to look in, when more than one has that input.
   */
  section?: string;
  /**
   * This option of a multiChoice is ticked. It stands alone; the other comparisons count the ticks.
   */
  includes?: Scalar;
  /**
   * The value is exactly this.
   */
  equals?: Scalar;
  /**
   * The value is one of these.
   *
   * @minItems 1
   */
  in?: Scalar[];
  /**
   * The value is at least this number or date.
   */
  min?: number | string;
  /**
   * The value is at most this number or date.
   */
  max?: number | string;
  /**
   * The value is more than this number or date.
   */
  above?: number | string;
  /**
   * The value is less than this number or date.
   */
  below?: number | string;
  /**
   * Whether there is a value at all. 0 and false are values.
   */
  answered?: boolean;
}

/**
 * Tests a fact. Every comparison given must hold, and none holds for a missing fact.
 */
export interface FactTest {
  /**
   * The name of a fact.
   */
  fact: string;
  /**
   * The value is exactly this.
   */
  equals?: Scalar;
  /**
   * The value is one of these.
   *
   * @minItems 1
   */
  in?: Scalar[];
  /**
   * The value is at least this number or date.
   */
  min?: number | string;
  /**
   * The value is at most this number or date.
   */
  max?: number | string;
  /**
   * The value is more than this number or date.
   */
  above?: number | string;
  /**
   * The value is less than this number or date.
   */
  below?: number | string;
  /**
   * Whether there is a value at all. 0 and false are values.
   */
  answered?: boolean;
}

/**
 * The answer to an input.
 */
export interface InputReference {
  /**
   * The dotted name of an input. It is looked for in the same entry, then the same section, then the other sections.
   */
  input: string;
  /**
   * The section to look in, when more than one has that input.
   */
  section?: string;
}

export type Scalar = string | number | boolean;

/**
 * A sample customer and what should happen to them.
 */
export interface Example {
  /**
   * Lets an editor complete the file.
   */
  $schema?: string;
  /**
   * Who this customer is, for other authors.
   */
  description?: string;
  /**
   * The brand folder.
   */
  brand: string;
  /**
   * The scheme code.
   */
  scheme: string;
  /**
   * The day of the quote.
   */
  today: string;
  /**
   * By section id, with a list for a repeating section.
   */
  answers: {
    [k: string]: Answers | Answers[];
  };
  /**
   * Optional covers chosen outside the questions.
   */
  optionalCovers?: string[];
  /**
   * A promotion that the customer claims.
   */
  promotion?: {
    /**
     * The promo code.
     */
    code: string;
    /**
     * What the customer enters, if the promotion asks for it.
     */
    activationCode?: string;
  };
  /**
   * Only what is stated is compared.
   */
  expect?: {
    /**
     * A price, a referral, a decline, or answers that are missing or invalid.
     */
    status?: 'QUOTE' | 'REFERRAL' | 'DECLINED' | 'INSUFFICIENT_ACCURACY';
    /**
     * The paths of the answers that fail, each after its section id.
     */
    errors?: string[];
    /**
     * The ids of the rules that refer or decline.
     */
    referralReasons?: string[];
    /**
     * Their codes.
     */
    endorsements?: string[];
    /**
     * The price, on the default payment schedule.
     */
    premium?: {
      /**
       * Pence a payment.
       */
      totalPremium?: number;
      /**
       * Pence a payment.
       */
      taxAmount?: number;
      /**
       * Pence: the first payment, after any promotion.
       */
      discountedAmount?: number;
      /**
       * Pence: the fees at purchase.
       */
      fees?: number;
      /**
       * Pence: the commission on the first payment of premium.
       */
      commission?: number;
      /**
       * Pence: the first payment when paying monthly with a deposit or a charge.
       */
      deposit?: number;
      /**
       * Pence: that deposit and every monthly payment.
       */
      totalPayable?: number;
      /**
       * The APR of paying monthly.
       */
      apr?: number;
    };
  };
}

/**
 * Answers by input name.
 */
export interface Answers {
  [k: string]: unknown;
}

export interface Facts {
  /**
   * Named lists of sections and loops, to go over as one.
   */
  lists?: {
    /**
     * @minItems 1
     */
    [k: string]: string[];
  };
  /**
   * Named values. Inside an entry, a fact is worked out for that entry.
   */
  facts?: {
    [k: string]: Expression;
  };
}

/**
 * A cell of a table in rates/.
 */
export interface TableExpression {
  /**
   * A table in rates/.
   */
  table: string;
  /**
   * The heading of the column to read, or an expression that gives it.
   */
  column: string | Expression;
  /**
   * What picks the row. Each key names a column, or a pair of them, "KEY from" and "KEY to".
   */
  match?: {
    [k: string]: Expression;
  };
  /**
   * One column of points. The value lies on a straight line between the neighbouring rows, and is flat beyond the ends.
   */
  interpolate?: {
    [k: string]: Expression;
  };
  /**
   * The value when no row fits. Without it the quote is referred.
   */
  otherwise?: Scalar;
}

/**
 * A value derived from answers.
 */
export type Expression =
  | InputReference
  | {
      /**
       * Another fact, worked out for the same entry.
       */
      fact: string;
    }
  | {
      /**
       * A constant.
       */
      value: Scalar;
    }
  | {
      /**
       * Today's date. On a policy, the day that the term was priced, or that the driver or car joined it.
       */
      today: true;
    }
  | {
      /**
       * Whole years from the first date to the second. A bare year counts from 1 January.
       *
       * @minItems 2
       * @maxItems 2
       */
      yearsBetween: Expression[];
    }
  | {
      /**
       * Whole months from the first date to the second.
       *
       * @minItems 2
       * @maxItems 2
       */
      monthsBetween: Expression[];
    }
  | {
      /**
       * Days from the first date to the second.
       *
       * @minItems 2
       * @maxItems 2
       */
      daysBetween: Expression[];
    }
  | {
      /**
       * How many entries this loop, repeating section or list has.
       */
      count: string;
      /**
       * Only the entries for which this holds.
       */
      where?: Condition;
    }
  | {
      /**
       * Added up over the entries.
       */
      sum: Expression;
      /**
       * A loop, a repeating section, or a name under "lists".
       */
      over: string;
      /**
       * Only the entries for which this holds.
       */
      where?: Condition;
    }
  | {
      /**
       * The smallest over the entries.
       */
      least: Expression;
      /**
       * A loop, a repeating section, or a name under "lists".
       */
      over: string;
      /**
       * Only the entries for which this holds.
       */
      where?: Condition;
    }
  | {
      /**
       * The largest over the entries.
       */
      greatest: Expression;
      /**
       * A loop, a repeating section, or a name under "lists".
       */
      over: string;
      /**
       * Only the entries for which this holds.
       */
      where?: Condition;
    }
  | {
      /**
       * The code of a row.
       */
      lookup: Expression;
      /**
       * A table in lookups/.
       */
      table: string;
      /**
       * The column to read.
       */
      column: string;
      /**
       * The value when there is no such row or the cell is empty.
       */
      otherwise?: Scalar;
    }
  | TableExpression
  | {
      /**
       * The text to take a part of.
       */
      capture: Expression;
      /**
       * A regular expression whose first group is the part.
       */
      pattern: string;
    }
  | {
      /**
       * The first of these that has a value.
       *
       * @minItems 2
       */
      firstOf: Expression[];
    }
  | {
      /**
       * These added together. Arithmetic is exact, and has no value if any part has none.
       *
       * @minItems 2
       */
      add: Expression[];
    }
  | {
      /**
       * The first, less each of the others.
       *
       * @minItems 2
       */
      subtract: Expression[];
    }
  | {
      /**
       * These multiplied together.
       *
       * @minItems 2
       */
      multiply: Expression[];
    }
  | {
      /**
       * The first, divided by each of the others. Dividing by nought refers the quote.
       *
       * @minItems 2
       */
      divide: Expression[];
    }
  | {
      /**
       * The smallest of these.
       *
       * @minItems 2
       */
      smallest: Expression[];
    }
  | {
      /**
       * The largest of these.
       *
       * @minItems 2
       */
      largest: Expression[];
    }
  | {
      /**
       * The number to round.
       */
      round: Expression;
      /**
       * Round to a multiple of this, such as 0.01 or 500. The default is 1.
       */
      to?: number;
      /**
       * The default is nearest. As in a spreadsheet, up is away from nought, and so is a half.
       */
      direction?: 'nearest' | 'up' | 'down';
    }
  | {
      /**
       * The first case that holds gives the value.
       *
       * @minItems 1
       */
      cases: {
        when: Condition;
        /**
         * The value in this case.
         */
        then: Expression;
      }[];
      /**
       * The value when no case holds.
       */
      otherwise?: Expression;
    };

/**
 * A section of the disclosure, or any other form.
 */
export interface Form {
  /**
   * The name of the file, used in addresses and examples.
   */
  id: string;
  /**
   * The kind of section, when it is not a standard one.
   */
  source?: 'ADDITIONAL_PROFILE' | 'POLICYHOLDER' | 'PROMOTION';
  /**
   * For the inputs that do not state their own.
   */
  change?: DisclosureKind;
  /**
   * The section is answered once for each entry of a list.
   */
  repeat?: {
    /**
     * The most entries allowed.
     */
    max: number;
  };
  /**
   * As for an input, but for the whole section.
   */
  conditional?: Condition;
  /**
   * Ask each top-level question on a page of its own, unless it shares a page by name.
   */
  onePerPage?: boolean;
  /**
   * The questions, in order.
   */
  inputs: Input[];
}

/**
 * A question.
 */
export interface Input {
  /**
   * The key of the answer.
   */
  name: string;
  type: InputType;
  /**
   * Start from the input of this name in that section, wording included.
   */
  from?: string;
  /**
   * Starts the page of this name, which is the end of its address, or stays on it.
   */
  page?: string;
  /**
   * Earlier dotted names, whose stored answers this input takes over.
   */
  renamedFrom?: string[];
  /**
   * JSON Schema for the stored value. A $ref may name a file in schemas/answers/.
   */
  schema?: {
    [k: string]: unknown;
  };
  validation?: Validation;
  /**
   * Offered until the person first answers or clears the question.
   */
  default?: Scalar;
  /**
   * Tests on answers decide whether the question applies; tests on the viewer decide only who sees it.
   */
  conditional?: Condition;
  /**
   * When the answer is shown but cannot be changed.
   */
  readOnly?: boolean | Condition;
  /**
   * Shown to nobody. A stored answer is kept and priced.
   */
  hidden?: boolean;
  meta?: Meta;
  /**
   * The questions of a group, or of each entry of a loop.
   *
   * @minItems 1
   */
  inputs?: Input[];
}

/**
 * The widget that asks the question and reads what is typed.
 */
export type InputType =
  | 'address'
  | 'cascadingChoice'
  | 'checkbox'
  | 'choice'
  | 'codeLookup'
  | 'date'
  | 'dateTime'
  | 'email'
  | 'file'
  | 'group'
  | 'loop'
  | 'monthYear'
  | 'multiChoice'
  | 'name'
  | 'notice'
  | 'number'
  | 'phone'
  | 'postcode'
  | 'registration'
  | 'startDate'
  | 'text'
  | 'typeAhead'
  | 'vehicle'
  | 'workedOut'
  | 'yesNo';

/**
 * The rules that JSON Schema cannot state.
 */
export interface Validation {
  /**
   * An answer is needed from whoever sees the question. A loop needs one entry.
   */
  required?: boolean | Condition;
  /**
   * The box must be ticked.
   */
  accepted?: boolean;
  /**
   * Conditions under which the question cannot be left as it is. Each key is the code of an error, worded under the question's "errors".
   */
  refuse?: {
    [k: string]: Condition;
  };
  /**
   * Text that matches this is refused.
   */
  blacklist?: string;
  /**
   * The earliest year of a date or month.
   */
  minYear?: number;
  /**
   * Dates that the answer may not precede. Each key is the code of the error that its bound raises.
   */
  earliest?: {
    [k: string]: DateBound;
  };
  /**
   * Dates that the answer may not follow. Each key is the code of the error that its bound raises.
   */
  latest?: {
    [k: string]: DateBound;
  };
  /**
   * Numbers that the answer may not be under. Each key is the code of the error that its bound raises.
   */
  atLeast?: {
    [k: string]: NumberBound;
  };
  /**
   * Numbers that the answer may not be over. Each key is the code of the error that its bound raises.
   */
  atMost?: {
    [k: string]: NumberBound;
  };
}

export interface DateBound {
  /**
   * Count from this answer, which is a date, a month or a year, instead of today. The bound is skipped while it is missing.
   */
  input?: string;
  /**
   * The section to look in, when more than one has that input.
   */
  section?: string;
  /**
   * Years to add.
   */
  years?: number;
  /**
   * Months to add.
   */
  months?: number;
  /**
   * Days to add.
   */
  days?: number;
}

export interface NumberBound {
  /**
   * A number, or a date whose age in whole years is meant. The bound is skipped while it is missing.
   */
  input: string;
  /**
   * The section to look in, when more than one has that input.
   */
  section?: string;
  /**
   * Added to it.
   */
  plus?: number;
}

/**
 * The kind of change that saves the answer, and so what the answer belongs to.
 */
export type DisclosureKind =
  | 'ASSET_DISCLOSURE'
  | 'PROFILE_DISCLOSURE'
  | 'QUOTE_DISCLOSURE'
  | 'START_DATE_CHANGE'
  | 'VOLUNTARY_EXCESS'
  | 'REQUEST_COVER_OPTION';

export interface ChoiceNode {
  /**
   * A stored value, or the name of a branch.
   */
  id: string;
  /**
   * The next level.
   *
   * @minItems 1
   */
  choices?: ChoiceNode[];
}

/**
 * Settings of the widget, and where the answer goes.
 */
export interface Meta {
  change?: DisclosureKind;
  /**
   * With REQUEST_COVER_OPTION: the optional cover that a yes asks for.
   */
  coverCode?: string;
  /**
   * A page in content/<language>/questions/.
   */
  helpLink?: string;
  /**
   * Open the help page in a new tab, not a modal.
   */
  helpInNewTab?: boolean;
  /**
   * The browser's autofill token, such as given-name.
   */
  autocomplete?: string;
  /**
   * choice: how the options are laid out.
   */
  display?: 'radios' | 'select';
  /**
   * choice, multiChoice, yesNo, cascadingChoice: options in a row on a wide screen.
   */
  columns?: number;
  /**
   * cascadingChoice: the tree of choices. Its leaves are the values.
   *
   * @minItems 1
   */
  choices?: ChoiceNode[];
  /**
   * choice, multiChoice, cascadingChoice: when each of these options is offered. An answer whose option has gone no longer counts.
   */
  conditionalOptions?: {
    [k: string]: Condition;
  };
  /**
   * multiChoice: options that can only be ticked alone, such as None.
   *
   * @minItems 1
   */
  exclusive?: Scalar[];
  /**
   * workedOut: the value to show.
   */
  expression?: Expression;
  /**
   * file: the types taken. A file's name and its content must both be of one of them.
   *
   * @minItems 1
   */
  accept?: FileExtension[];
  /**
   * file: the most bytes in the file.
   */
  maxSize?: number;
  /**
   * notice: how it looks. info unless given.
   */
  tone?: 'info' | 'warning';
  /**
   * number, choice, multiChoice, workedOut: show the value as money.
   */
  unit?: 'pounds';
  /**
   * number: words that may be typed after the digits, such as miles.
   */
  unitWords?: string[];
  /**
   * text: the shape to store, with 9 for a digit, a for a letter and * for either, such as 99-99-99.
   */
  mask?: string;
  /**
   * text: a box of several lines.
   */
  multiline?: boolean;
  /**
   * text: offer a button that pastes from the clipboard.
   */
  paste?: boolean;
  /**
   * typeAhead, codeLookup, vehicle: a table in lookups/.
   */
  table?: string;
  /**
   * typeAhead: characters typed before searching.
   */
  minChars?: number;
  /**
   * codeLookup: what a code looks like.
   */
  pattern?: string;
  /**
   * codeLookup: the longest code.
   */
  maxLength?: number;
  /**
   * date: move on after the second digit of the day or month. On unless false.
   */
  autoAdvance?: boolean;
  /**
   * monthYear: how far past this month the lists reach. 1 unless given.
   */
  monthsAhead?: number;
  /**
   * vehicle, dateTime: the first year listed. 1940 unless given.
   */
  earliestYear?: number;
  /**
   * dateTime: the list ends one year after this. This year unless given.
   */
  latestYear?: number;
  /**
   * registration: the shapes of a plate, each with two groups that the divider goes between.
   *
   * @minItems 1
   */
  formats?: string[];
  /**
   * registration: a plate still being typed, with two groups.
   */
  incompleteFormat?: string;
  /**
   * registration: shown between the groups. A space unless given.
   */
  divider?: string;
  /**
   * registration: the vehicle input beside it that a search fills.
   */
  finds?: string;
  /**
   * address: when a found address may be edited by hand.
   */
  override?: boolean | Condition;
  /**
   * vehicle: how much of its price when new a car keeps at each age in years, from 0. The last holds for any older.
   *
   * @minItems 1
   */
  percentKept?: number[];
}

/**
 * A scheme. product.json holds what all of a brand's schemes share; products/<schemeCode>.json states the rest.
 */
export interface ProductSettings {
  /**
   * The first part of its addresses.
   */
  productUrlName: string;
  /**
   * Monthly cover that renews itself, a yearly policy, or a few days of cover.
   */
  kind: ProductKind;
  /**
   * Take no new quotes and sell nothing. Existing quotes can still be read.
   */
  disabled?: boolean;
  /**
   * Who carries the risk.
   */
  insurer: {
    /**
     * Used in the addresses of wordings.
     */
    id: string;
    /**
     * The underwriter.
     */
    name: string;
  };
  /**
   * Names the edition of the cover wordings.
   */
  wordingVersion: string;
  /**
   * An ISO duration in years, months or days.
   */
  policyTerm: string;
  /**
   * The ways to pay. The first is the default.
   *
   * @minItems 1
   */
  paymentSchedules: PaymentScheduleType[];
  /**
   * How long a price is held.
   */
  quoteValidDays: number;
  /**
   * A file in tariffs/.
   */
  tariff: string;
  /**
   * Discounts that a link claims with ?promoCode=.
   */
  promotions?: PromotionSettings[];
  /**
   * The values in a link's query that are kept with the proposal.
   */
  passthrough?: {
    /**
     * The key in the query.
     */
    name: string;
    /**
     * The value is the code of a row in this lookup table.
     */
    table?: string;
  }[];
  /**
   * The code of another scheme of this brand, to offer as an upgrade.
   */
  upsell?: string;
  /**
   * The form that comes before the disclosure.
   */
  beforeWeBegin: string;
  /**
   * The sections, in order.
   *
   * @minItems 1
   */
  disclosures: {
    /**
     * A file in sections/.
     */
    id: string;
  }[];
  /**
   * The form that brings an expired quote up to date.
   */
  expiredProposal: string;
  roles: Roles;
  /**
   * What the customer is given to read and keep, in order.
   */
  documents: DocumentSettings[];
  /**
   * What a policyholder can send us, in order.
   */
  uploads?: UploadSettings[];
  /**
   * Leave out the account summary and help beside the bills.
   */
  hideBillingSidebar?: boolean;
  /**
   * Offer to start a claim with the claims service.
   */
  onlineClaims?: boolean;
  /**
   * The form in which a visitor confirms the details of their account.
   */
  accountSetup: string;
  /**
   * A form to confirm in a modal before the identity check.
   */
  proposalConfirmation?: string;
  /**
   * The form that asks for a registration that was left out.
   */
  missingRegistration: string;
  /**
   * The form in which an admin gives a card's token, its billing postalCode and the policyholder's dateOfBirth.
   */
  phonePayment: string;
  /**
   * The form whose boxes are ticked before checkout.
   */
  termsChecklist: string;
  /**
   * The identity provider's reports that must be clear.
   */
  checks: {
    /**
     * Run on leaving the quote page.
     *
     * @minItems 1
     */
    identity: string[];
    /**
     * Run on confirming the summary.
     *
     * @minItems 1
     */
    verification: string[];
  };
  /**
   * How a policy is bought.
   */
  checkout: {
    /**
     * The first is the default. A link picks another with ?context=.
     *
     * @minItems 1
     */
    methods: CheckoutMethod[];
    /**
     * Quote, but sell nothing.
     */
    bindDisabled?: boolean;
    /**
     * Shown on card statements.
     */
    statementDescriptor: string;
    /**
     * The smallest first payment, in pence, that is taken at checkout by each means. Less stays on the account.
     */
    leastPayment: {
      /**
       * By card.
       */
      CARD: number;
      /**
       * By Direct Debit.
       */
      BACS_DEBIT: number;
    };
  };
  /**
   * How later payments are collected, and what follows a failure.
   */
  billing: {
    /**
     * The advance notice of a Direct Debit, as agreed with the provider.
     */
    noticeWorkingDays: number;
    /**
     * From a failed collection to its one retry.
     */
    retryAfterDays: number;
    /**
     * From a failed collection to suspension, when notice is sent.
     */
    suspendAfterDays: number;
    /**
     * From that notice to cancellation.
     */
    cancelAfterDays: number;
  };
  /**
   * Letters that begin each policy number.
   */
  policyNumberPrefix: string;
  /**
   * What happens when the term ends.
   */
  renewal: RenewalSettings;
  /**
   * How a policy is changed online.
   */
  management: Management;
  /**
   * How a policy is ended early.
   */
  cancellation: CancellationSettings;
}

/**
 * A policy document is made for one policy. The others are the same for everyone: a product document describes the cover, and a static one the firm.
 */
export type ContentType = 'product' | 'policy' | 'static';

export interface DocumentSettings {
  /**
   * A template in content/<language>/documents/, without .liquid.
   */
  id: string;
  contentType: ContentType;
  /**
   * The optional cover that it goes with.
   */
  cover?: string;
}

export type FileExtension = 'png' | 'jpg' | 'jpeg' | 'heic' | 'pdf' | 'doc' | 'docx' | 'rtf';

export interface UploadSettings {
  /**
   * Used in its address, and names its wording under "uploads".
   */
  id: string;
  /**
   * Bytes in one file.
   */
  maxSize: number;
  /**
   * Files sent together.
   */
  maxFiles: number;
  /**
   * A file's name and its content must both be of one of these types.
   *
   * @minItems 1
   */
  accept: FileExtension[];
}

export type ProductKind = 'SUBSCRIPTION' | 'ANNUAL' | 'DRIVEAWAY';

export type PaymentScheduleType = 'MONTHLY' | 'SINGLE_PAYMENT';

/**
 * The dotted name of the input that plays each part.
 */
export interface Roles {
  /**
   * A driver's first name.
   */
  firstName: string;
  /**
   * A driver's last name.
   */
  lastName: string;
  /**
   * When it is answered, this company is the policyholder, and the person named is its main driver.
   */
  companyName?: string;
  /**
   * That company's address, for its documents.
   */
  companyAddress?: string;
  /**
   * A driver's date of birth.
   */
  dateOfBirth: string;
  /**
   * The policyholder's address.
   */
  address: string;
  /**
   * The policyholder's e-mail address.
   */
  email: string;
  /**
   * The policyholder's phone number.
   */
  phone: string;
  /**
   * The insured car.
   */
  vehicle: string;
  /**
   * The car's registration.
   */
  registration: string;
  /**
   * The day cover starts.
   */
  startDate: string;
  /**
   * The voluntary excess, in pounds.
   */
  voluntaryExcess?: string;
}

/**
 * DUAL takes the first payment by card and the rest by Direct Debit.
 */
export type CheckoutMethod = 'CARD' | 'DIRECT_DEBIT' | 'DUAL';

export interface PromotionSettings {
  /**
   * Names its wording and its line of the price.
   */
  id: string;
  /**
   * The promo code, in any case.
   */
  code: string;
  /**
   * Taken off the main line.
   */
  percent?: number;
  /**
   * Pence a month taken off the main line, in place of a percent.
   */
  amount?: number;
  /**
   * How many monthly payments it lasts for. A single payment saves as much as they would.
   */
  payments: number;
  /**
   * The first day on which a new quote can claim it.
   */
  firstDay?: string;
  /**
   * The last day on which a new quote can claim it.
   */
  lastDay?: string;
  /**
   * The customer must enter one of these. They never leave the server.
   *
   * @minItems 1
   */
  activationCodes?: string[];
}

export interface Management {
  /**
   * What a policyholder may change, in order. The one that asks the start date is offered only until cover starts.
   */
  sections: ManagementSection[];
  /**
   * Named sets of rules that can refuse a change.
   */
  validationProfiles: ValidationProfile[];
  /**
   * How long a change can be confirmed for.
   */
  confirmWithinMinutes: number;
  /**
   * How far ahead an admin may date a change. 30 unless given.
   */
  adminDaysAhead?: number;
  /**
   * Changes stop this many days before the term ends.
   */
  renewalWindowDays: number;
}

export interface ManagementSection {
  /**
   * Used in its address, and names its wording under "management".
   */
  id: string;
  /**
   * The section whose questions it asks.
   */
  section: string;
  /**
   * When it is offered.
   */
  conditional?: Condition;
  /**
   * Run on any change to its answers.
   */
  validationProfile?: string;
}

/**
 * Conditions that only the server tests.
 */
export interface ValidationProfile {
  /**
   * What a management section calls it.
   */
  id: string;
  /**
   * Each one that holds refuses the change.
   *
   * @minItems 1
   */
  rules: {
    /**
     * The code of the error, which names its wording under "validationErrors".
     */
    id: string;
    /**
     * When to refuse. Today is the day that the change takes effect.
     */
    when: Condition;
  }[];
}

export interface CancellationSettings {
  /**
   * Standard ends cover from a chosen day. CoolingOff cancels back to the start, for a limited time.
   */
  rule: 'Standard' | 'CoolingOff';
  /**
   * CoolingOff: when its days begin. Inception unless given.
   */
  start?: 'Inception' | 'Bind';
  /**
   * CoolingOff: how long it lasts. 14 unless given.
   */
  days?: number;
  /**
   * Standard: how far ahead cover may be set to end. 1 unless given.
   */
  daysToDefer?: number;
  /**
   * Each names its wording under "cancellationReasons". "Other" is always accepted, and may be followed by | and some text.
   */
  reasons: string[];
}

/**
 * AUTO is offered a new term. NEVER ends with its term.
 */
export type ReviewType = 'AUTO' | 'NEVER';

export interface RenewalSettings {
  /**
   * Whether the customer may turn auto-renewal off and on.
   */
  allowModifyAutoRenewal: boolean;
  /**
   * What the customer may set auto-renewal to. Both unless given. With neither, it is shown but cannot be changed.
   */
  autoRenewalOptions?: boolean[];
  /**
   * AUTO unless given. A DRIVEAWAY never renews.
   */
  reviewType?: ReviewType;
  /**
   * The sections that the customer may change on a renewal. Those of "management" unless given.
   */
  sections?: {
    /**
     * A section of this scheme.
     */
    id: string;
  }[];
  /**
   * The loops whose entries are dropped once they are too old to be asked for, for every driver.
   */
  history?: HistorySettings[];
  claims?: RenewalClaims;
  /**
   * How the discount grows, and steps back after a claim.
   */
  noClaimsDiscount?: NoClaimsSettings;
  /**
   * Answers to questions that only come to apply at renewal, such as those that follow a first year of discount.
   */
  assumedAnswers?: {
    /**
     * The dotted name of the input.
     */
    name: string;
    /**
     * The answer to assume.
     */
    value: string | number | boolean;
  }[];
}

export interface HistorySettings {
  /**
   * The dotted name of the loop.
   */
  name: string;
  /**
   * The input of an entry whose "earliest" rule says how old it may be.
   */
  date: string;
  /**
   * The dotted name of the yes or no that says whether there are any entries.
   */
  flag?: string;
}

/**
 * How the term's claims join the disclosure.
 */
export interface RenewalClaims {
  /**
   * The name of the entry of "history" that they join, for the policyholder.
   */
  history: string;
  /**
   * By the claims service's claimType.
   */
  types: {
    /**
     * The claimType.
     */
    id: string;
    /**
     * Whether such a claim steps the discount back.
     */
    affectsDiscount: boolean;
    /**
     * The entry that it makes, apart from its date.
     */
    answers: {
      [k: string]: string | number | boolean;
    };
  }[];
  /**
   * The id of the type that any other is taken for.
   */
  otherwise: string;
}

export interface NoClaimsSettings {
  /**
   * The dotted name of the years of discount.
   */
  input: string;
  /**
   * The years left after one claim, for 0 years, 1 year and so on up to the most that can be earned. Each further claim steps back again.
   *
   * @minItems 1
   */
  stepBack: number[];
  /**
   * The average discount that customers got last year, in percent, for 0 years, 1 year and so on. It is shown wherever protection is offered.
   */
  averageDiscounts?: number[];
  /**
   * The cover that keeps the discount after a claim.
   */
  protection?: {
    /**
     * The optional cover.
     */
    cover: string;
    /**
     * How many claims in a term it absorbs.
     */
    claims: number;
  };
}

/**
 * One scheme with every layer applied, as stored under its content hash.
 */
export interface ResolvedProduct {
  /**
   * The version of the configuration language.
   */
  languageVersion: 1;
  brand: string;
  schemeCode: string;
  settings: ProductSettings;
  formats: Formats;
  features: Features;
  /**
   * What makes up a quote, in order: the opening form, then the disclosures.
   */
  sections: Form[];
  /**
   * Every other form.
   */
  forms: Form[];
  facts: Facts;
  underwriting: Underwriting;
  tariff: Tariff;
  /**
   * In date order, the whole tariff as it stands for terms that start from each day.
   */
  editions?: {
    from: string;
    tariff: Tariff;
  }[];
  /**
   * By language, the default first.
   */
  wording: {
    [k: string]: LanguagePack;
  };
  /**
   * The content hash of each rate table, by name.
   */
  rates?: {
    [k: string]: string;
  };
  /**
   * The content hash of each lookup table, by name.
   */
  tables: {
    [k: string]: string;
  };
}

export interface LookupRow {
  code: string;
  text: string;
  [k: string]: string;
}

export interface LookupTable {
  columns: string[];
  /**
   * In any other column, a fact reads digits as a number.
   */
  textColumns?: string[];
  source?: TableSource;
  rows: LookupRow[];
}

/**
 * Where some rows of a table are written.
 */
export interface TableSource {
  /**
   * Such as "uk-motor/rates/age.csv".
   */
  file: string;
  lines: number[];
}

export interface RateColumn {
  heading: string;
  /**
   * One for each row. Null is an open bound.
   */
  cells: (string | number | boolean | null)[];
}

/**
 * The columns that are used, with the line of each row.
 */
export interface RateTable {
  /**
   * Such as "uk-motor/rates/age.csv".
   */
  file: string;
  lines: number[];
  columns: RateColumn[];
}

export interface LanguagePack {
  /**
   * By form id, with borrowed wording filled in.
   */
  forms: {
    [k: string]: FormWording;
  };
  product: ProductWording;
  /**
   * Pages and templates, by path under content/<language>/.
   */
  content: {
    [k: string]: string;
  };
}

/**
 * What the table of the same name holds.
 */
export interface TableSettings {
  /**
   * The sheet to read, when a workbook has several with the table's columns.
   */
  sheet?: string;
  /**
   * By heading, a JSON Schema that every cell must fit, such as a type with bounds or an enum.
   */
  columns?: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
}

/**
 * Prices. They never leave the server.
 */
export interface Tariff {
  /**
   * The premium tax included in every price.
   */
  taxPercent: number;
  /**
   * One called main, and one for each optional cover.
   *
   * @minItems 1
   */
  lines: TariffLine[];
  /**
   * Charged beside the premium, with no tax.
   */
  fees?: Fee[];
  /**
   * The share of the premium before tax that is posted as commission. It never changes the price.
   */
  commissionPercent?: number;
  /**
   * The terms of paying monthly. Without them it is interest-free, in equal payments.
   */
  monthly?: {
    /**
     * The share of the price that is paid first. It is never less than one month.
     */
    depositPercent?: number;
    /**
     * The charge for credit, as a share of what is left after the first payment. The APR is worked out from it.
     */
    chargePercent?: number;
  };
  /**
   * The most that a cover may rise at renewal, over its latest price for a whole term.
   */
  renewalCapPercent?: number;
  /**
   * Changes for terms that start on or after a date. Each is laid over the tariff and the editions before it, as a brand is over its base.
   */
  editions?: {
    /**
     * The first start date that it prices, such as 2027-04-01. Beside it go any of the tariff's other keys.
     */
    from: string;
    [k: string]: unknown;
  }[];
}

export interface TariffLine {
  /**
   * "main", or an optional cover.
   */
  id: string;
  /**
   * Pence for the whole term, tax included.
   */
  base?: number;
  /**
   * Start from the unrounded price of this earlier line, instead of a base.
   */
  basedOn?: string;
  /**
   * The least it may come to for the term, in pence.
   */
  minimum?: number;
  /**
   * The steps, applied in order and exactly.
   */
  factors?: TariffFactor[];
}

export interface TariffFactor {
  /**
   * Names the step in a breakdown.
   */
  id: string;
  /**
   * What the price so far is multiplied by. It must come to more than nought.
   */
  factor?: number | Expression;
  /**
   * Pence for the whole term, tax included, added to the price so far. It may be negative.
   */
  add?: number | Expression;
  /**
   * The first row that holds gives the factor.
   */
  rows?: {
    when: Condition;
    /**
     * What the price is multiplied by: 1.1 adds a tenth.
     */
    factor: number;
  }[];
  /**
   * The factor when no row holds, or when "factor" has no value. Without it the quote is referred.
   */
  otherwise?: number;
}

/**
 * When a fee is charged. An adjustment is a change to the policy or to its start date.
 */
export type FeeOccasion = 'purchase' | 'adjustment' | 'cancellation' | 'renewal';

/**
 * The change leaves the price as it was, is made before cover starts, or is made by the customer and not by staff.
 */
export type FeeExemption = 'samePrice' | 'beforeStart' | 'online';

export interface Fee {
  /**
   * May name its wording under "fees".
   */
  id: string;
  on: FeeOccasion;
  /**
   * Pence.
   */
  amount: number;
  /**
   * Only for answers that meet this.
   */
  when?: Condition;
  /**
   * For an adjustment or a cancellation: any of these makes it free.
   */
  unless?: FeeExemption[];
}

/**
 * Who is covered, for what, and on which terms.
 */
export interface Underwriting {
  /**
   * Published before quoting. Missing one refers the quote.
   */
  eligibility: Criterion[];
  /**
   * Further reasons to refer, not published.
   */
  referrals: ReferralRule[];
  /**
   * Risks that nobody will accept, so the customer is not offered a review by staff.
   */
  declines?: ReferralRule[];
  /**
   * Terms that are added to some policies.
   */
  endorsements: EndorsementRule[];
  /**
   * What staff may accept. Without it, anyone who decides referrals may accept any.
   */
  authorities?: Authority[];
  /**
   * What the customer pays towards each category of claim.
   */
  excesses: ExcessRule[];
  /**
   * What is included, and what can be added.
   */
  covers: CoverRule[];
}

export interface Criterion {
  /**
   * Names the wording.
   */
  id: string;
  /**
   * Test each entry of this list, such as each driver.
   */
  over?: string;
  /**
   * What must hold. Its limits can be interpolated in the wording.
   */
  requires: Condition;
}

export interface ReferralRule {
  /**
   * Names the wording.
   */
  id: string;
  /**
   * Test each entry of this list, such as each driver.
   */
  over?: string;
  /**
   * When to refer, or to decline.
   */
  when: Condition;
}

export interface Authority {
  /**
   * Names it, so that a brand can change it.
   */
  id: string;
  /**
   * It belongs to staff who hold all of these.
   *
   * @minItems 1
   */
  hasPermissions: string[];
  /**
   * The highest loading that they may set.
   */
  maxLoadingPercent?: number;
  /**
   * The ids of the criteria and referrals that they may accept. All of them if it is left out.
   *
   * @minItems 1
   */
  mayAccept?: string[];
}

export interface EndorsementRule {
  /**
   * The code of the endorsement.
   */
  id: string;
  /**
   * Test each entry of this list, such as each driver.
   */
  over?: string;
  /**
   * When it applies. Without it, only an underwriter adds the endorsement.
   */
  when?: Condition;
  /**
   * An extra excess.
   */
  excess?: {
    /**
     * An id under "excesses".
     */
    category: string;
    /**
     * Pounds.
     */
    amount: number;
  };
}

export interface ExcessRule {
  /**
   * The category of claim.
   */
  id: string;
  /**
   * Pounds.
   */
  amount: number;
  /**
   * Whether the voluntary excess is added.
   */
  voluntaryExcessApplies: boolean;
}

export interface CoverRule {
  /**
   * The cover group.
   */
  id: string;
  /**
   * Bought only on request, at the price of the tariff's line of the same id.
   */
  optional?: boolean;
  /**
   * When the cover is included or offered.
   */
  available?: Condition;
  /**
   * The most that it pays, in pounds. An expression with no value refers the quote.
   */
  limit?: number | Expression;
  /**
   * Offer an optional cover with the whole price shown both with and without it.
   */
  comparePrices?: boolean;
  /**
   * The questions that an admin's Edit button opens on an optional cover. They are top-level inputs of one section that does not repeat.
   *
   * @minItems 1
   */
  editInputs?: {
    /**
     * The name of an input.
     */
    input: string;
  }[];
  /**
   * Answers to repeat beside the offer of an optional cover.
   */
  showAnswers?: {
    /**
     * The dotted name of an input.
     */
    input: string;
  }[];
}

/**
 * The words of a section or form, in wording/<language>/sections/ or forms/.
 */
export interface FormWording {
  /**
   * The short name, for the progress list and the tab.
   */
  title: string;
  /**
   * The heading of the page. The title unless given.
   */
  heading?: string;
  /**
   * Under the heading.
   */
  intro?: string;
  /**
   * The label of the button.
   */
  submit?: string;
  /**
   * A repeating section: what one entry is called, in lower case.
   */
  entry?: string;
  /**
   * A repeating section: the heading over one entry's questions.
   */
  entryHeading?: string;
  /**
   * A section that is split: the heading of each page that needs its own.
   */
  pages?: {
    [k: string]: string;
  };
  /**
   * By dotted name.
   */
  questions: {
    [k: string]: QuestionWording;
  };
}

export interface QuestionWording {
  /**
   * The question. Only a group may go without.
   */
  label?: string;
  /**
   * For summaries. The label unless given.
   */
  shortLabel?: string;
  /**
   * Under the label.
   */
  hint?: string;
  /**
   * In place of the hint, when the answers are a policy's.
   */
  policyHint?: string;
  /**
   * In the empty box.
   */
  placeholder?: string;
  /**
   * After a number, such as miles.
   */
  suffix?: string;
  /**
   * The text of the help link.
   */
  help?: string;
  /**
   * Why the answer cannot be changed.
   */
  readOnly?: string;
  /**
   * A loop: what one entry is called, in lower case.
   */
  entry?: string;
  /**
   * The text of each option, by value.
   */
  options?: {
    [k: string]: string;
  };
  /**
   * A cascading choice: the question that each branch opens, by id.
   */
  levels?: {
    [k: string]: string;
  };
  /**
   * Messages by error code. They may interpolate the rule's limits, such as {{min}}.
   */
  errors?: {
    [k: string]: string;
  };
}

export interface UploadWording {
  /**
   * What to send.
   */
  title: string;
  /**
   * One line, under its title.
   */
  summary: string;
  /**
   * What the document must show.
   */
  points: string[];
}

/**
 * The words of products and underwriting, in wording/<language>/product.json.
 */
export interface ProductWording {
  /**
   * By scheme code.
   */
  products: {
    [k: string]: {
      /**
       * What customers call the product.
       */
      name: string;
      /**
       * One sentence for the home page.
       */
      summary: string;
      /**
       * Selling points for the home page.
       */
      points?: string[];
    };
  };
  /**
   * By fee id. A fee without a name here is named for when it is charged.
   */
  fees?: {
    [k: string]: string;
  };
  /**
   * By promotion id.
   */
  promotions?: {
    [k: string]: {
      /**
       * What customers call the offer.
       */
      name: string;
      /**
       * May interpolate {{percent}}, {{amount}}, {{payments}}, {{firstDay}} and {{lastDay}}.
       *
       * @minItems 1
       */
      terms: string[];
    };
  };
  /**
   * By criterion id.
   */
  eligibility: {
    [k: string]: {
      /**
       * In the checklist.
       */
      criterion: string;
      /**
       * On the referral page.
       */
      reason: string;
    };
  };
  /**
   * The reason given on the referral page.
   */
  referrals: {
    [k: string]: string;
  };
  /**
   * The reason given to a customer who is declined.
   */
  declines?: {
    [k: string]: string;
  };
  /**
   * By code.
   */
  endorsements: {
    [k: string]: {
      /**
       * Its heading.
       */
      title: string;
      /**
       * May interpolate {{amount}} and the condition's limits.
       */
      description: string;
    };
  };
  /**
   * The certificate's limitations as to use, by the answer that brings each: `usage=BusinessClass1`.
   */
  uses?: {
    [k: string]: {
      /**
       * A sentence on what is covered.
       */
      permits?: string;
      /**
       * A sentence on what is not.
       */
      excludes?: string;
    };
  };
  /**
   * The name of each category.
   */
  excesses: {
    [k: string]: string;
  };
  /**
   * By document id.
   */
  documents: {
    [k: string]: {
      /**
       * Its name in a list.
       */
      title: string;
      /**
       * One line, under its title in a list.
       */
      summary: string;
    };
  };
  /**
   * By upload type.
   */
  uploads?: {
    [k: string]: UploadWording;
  };
  /**
   * By cover id.
   */
  covers: {
    [k: string]: {
      /**
       * Its name.
       */
      title: string;
      /**
       * What it covers, in brief.
       */
      summary: string;
      /**
       * What must be said wherever an optional cover is offered.
       */
      notes?: string[];
    };
  };
  /**
   * By management section.
   */
  management?: {
    [k: string]: {
      /**
       * Its name among the changes on offer.
       */
      title: string;
      /**
       * What can be changed there.
       */
      summary: string;
    };
  };
  /**
   * By the id of a rule of a validation profile.
   */
  validationErrors?: {
    [k: string]: {
      /**
       * The heading of the refusal.
       */
      header: string;
      /**
       * Why, and what to do instead.
       */
      message: string;
    };
  };
  /**
   * The text of each reason.
   */
  cancellationReasons?: {
    [k: string]: string;
  };
}

/**
 * The words that a brand sets once, in wording/<language>/terms.json. Any text names one in double square brackets.
 */
export interface Terms {
  [k: string]: string;
}

/**
 * The interface's own words. wording/<language>/interface.json overrides any key of locales/.
 */
export interface InterfaceWording {
  [k: string]: string | string[] | InterfaceWording;
}

/** Each type by its name, so that code can name a schema and get its type. */
export interface Shapes {
  BrandSettings: BrandSettings;
  SamplePlate: SamplePlate;
  Theme: Theme;
  Formats: Formats;
  CalendarNames: CalendarNames;
  Support: Support;
  Footer: Footer;
  AccountSetting: AccountSetting;
  Retrieval: Retrieval;
  BackBook: BackBook;
  Cookies: Cookies;
  Features: Features;
  FeedbackType: FeedbackType;
  FeedbackSettings: FeedbackSettings;
  BankHolidays: BankHolidays;
  Condition: Condition;
  InputTest: InputTest;
  FactTest: FactTest;
  InputReference: InputReference;
  Scalar: Scalar;
  Example: Example;
  Answers: Answers;
  Facts: Facts;
  TableExpression: TableExpression;
  Expression: Expression;
  Form: Form;
  Input: Input;
  InputType: InputType;
  Validation: Validation;
  DateBound: DateBound;
  NumberBound: NumberBound;
  DisclosureKind: DisclosureKind;
  ChoiceNode: ChoiceNode;
  Meta: Meta;
  ProductSettings: ProductSettings;
  ContentType: ContentType;
  DocumentSettings: DocumentSettings;
  FileExtension: FileExtension;
  UploadSettings: UploadSettings;
  ProductKind: ProductKind;
  PaymentScheduleType: PaymentScheduleType;
  Roles: Roles;
  CheckoutMethod: CheckoutMethod;
  PromotionSettings: PromotionSettings;
  Management: Management;
  ManagementSection: ManagementSection;
  ValidationProfile: ValidationProfile;
  CancellationSettings: CancellationSettings;
  ReviewType: ReviewType;
  RenewalSettings: RenewalSettings;
  HistorySettings: HistorySettings;
  RenewalClaims: RenewalClaims;
  NoClaimsSettings: NoClaimsSettings;
  ResolvedProduct: ResolvedProduct;
  LookupRow: LookupRow;
  LookupTable: LookupTable;
  TableSource: TableSource;
  RateColumn: RateColumn;
  RateTable: RateTable;
  LanguagePack: LanguagePack;
  TableSettings: TableSettings;
  Tariff: Tariff;
  TariffLine: TariffLine;
  TariffFactor: TariffFactor;
  FeeOccasion: FeeOccasion;
  FeeExemption: FeeExemption;
  Fee: Fee;
  Underwriting: Underwriting;
  Criterion: Criterion;
  ReferralRule: ReferralRule;
  Authority: Authority;
  EndorsementRule: EndorsementRule;
  ExcessRule: ExcessRule;
  CoverRule: CoverRule;
  FormWording: FormWording;
  QuestionWording: QuestionWording;
  UploadWording: UploadWording;
  ProductWording: ProductWording;
  Terms: Terms;
  InterfaceWording: InterfaceWording;
}
