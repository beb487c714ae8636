import { partsOf, type LocalDate } from '#foundation/calendar.ts';
import type { VehicleSpecification } from '#schemas/generated/answers.ts';
import type { Input } from '#schemas/generated/config.ts';

/** Turns the catalogue's price when new into what the car is worth today, to the nearest pound. */
export function depreciate(
  car: VehicleSpecification,
  { meta }: Input,
  today: LocalDate,
): VehicleSpecification {
  const scale = meta?.percentKept ?? [];
  const percent = scale[Math.max(0, partsOf(today).year - car.year)] ?? scale.at(-1) ?? 100;
  return car.value === undefined
    ? car
    : { ...car, value: Math.floor((car.value * percent + 50) / 100) };
}
