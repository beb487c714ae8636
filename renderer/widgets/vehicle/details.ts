import { valueAt } from '#foundation/data.ts';
import type { VehicleSpecification } from '#schemas/generated/answers.ts';
import type { Translate } from '../../engine/words/messages.ts';

const psPerBhp = 1.01387;

/** What tells one trim from another, such as "2.0L · 200 PS · Petrol · 2020 to Present". */
export function vehicleDetails(specification: unknown, translate: Translate): string {
  const detail = (key: keyof VehicleSpecification): unknown => valueAt(specification, [key]);
  const number = (key: keyof VehicleSpecification): number => Number(detail(key) ?? 0);
  // A catalogue may use any word. One that has no translation is shown as it is.
  const term = (key: keyof VehicleSpecification): string => {
    const word = detail(key);
    if (typeof word !== 'string' || word === '') return '';
    return translate([`vehicleTerms.known.${word}`, 'vehicleTerms.unknown'], { word });
  };
  const [capacity, power] = [number('engineCapacity'), number('enginePower')];
  const [from, to] = [number('rangeStartYear'), number('rangeEndYear')];
  // Rounded as a whole number of tenths: toFixed would make 1950 cc 1.9 litres.
  const litres = (Math.round(capacity / 100) / 10).toFixed(1);
  const label = term('engineLabel') || `${litres}L`;
  return [
    label === `${litres}L` ? capacity > 0 && translate('form.vehicle.litres', { litres }) : label,
    power > 0 && translate('form.vehicle.power', { power: Math.round(power * psPerBhp) }),
    term('primaryFuel'),
    term('transmission'),
    term('bodyStyle'),
    from > 0 &&
      translate('form.vehicle.years', { from, to: to || translate('form.vehicle.present') }),
  ]
    .filter((text) => typeof text === 'string' && text !== '')
    .join(' · ');
}
