// Generated from schemas/answers/ by `npm run generate`.

export interface Address {
  company?: string;
  department?: string;
  line1: string;
  line2?: string;
  line3?: string;
  line4?: string;
  line5?: string;
  city?: string;
  postalCode: string;
  countryName: string;
  countryIso2: string;
  countryIso3: string;
  /**
   * The lines in order, joined by commas.
   */
  label: string;
}

export interface LookupEntry {
  code: string;
  text: string;
}

export interface Vehicle {
  specification: VehicleSpecification;
  /**
   * Whether it was found by its registration.
   */
  regLookup: boolean;
  /**
   * The registration it was found by.
   */
  vrn?: string;
}

export interface VehicleSpecification {
  /**
   * With the year, all that the server needs to find the rest.
   */
  vehicleCode: string;
  year: number;
  make: string;
  model: string;
  /**
   * Absent when only the model is known.
   */
  trim?: string;
  primaryFuel?: string;
  secondaryFuel?: string;
  electricVehicleType?: string;
  bodyStyle?: string;
  transmission?: string;
  driveTrain?: string;
  /**
   * Cubic centimetres.
   */
  engineCapacity?: number;
  engineLabel?: string;
  /**
   * Brake horsepower.
   */
  enginePower?: number;
  aspirationType?: string;
  numberOfSeats?: number;
  steering?: 'RHD' | 'LHD';
  imported?: boolean;
  /**
   * Kilograms.
   */
  grossWeight?: number;
  rangeStartYear?: number;
  /**
   * Absent while the model is still made.
   */
  rangeEndYear?: number;
  startDate?: string;
  endDate?: string;
  insuranceGroup?: number;
  /**
   * Pounds.
   */
  value?: number;
  /**
   * Only in the reply to a registration search.
   */
  vrn?: string;
}

/** Each type by its name, so that code can name a schema and get its type. */
export interface Shapes {
  Address: Address;
  LookupEntry: LookupEntry;
  Vehicle: Vehicle;
  VehicleSpecification: VehicleSpecification;
}
