/** What the register knows of a car, in its own spelling. */
export interface RegisteredVehicle {
  make: string;
  model: string;
  year: number;
  fuel?: string;
}

export interface VehicleRegister {
  /** Undefined when no car has that plate. Rejects with ProviderUnavailable. */
  findByRegistration(vrn: string): Promise<RegisteredVehicle | undefined>;
}
