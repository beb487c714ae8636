/** The percentage of its price that a car keeps, by age in years. Illustrative. */
const percentKeptAtAge = [100, 80, 68, 58, 50, 43, 37, 32, 27, 23, 20, 17, 15, 13, 11, 10, 9];
const percentKeptWhenOld = 8;

/** What a car is worth, to the nearest pound. */
export function depreciate(priceWhenNew: number, age: number): number {
  const percent = percentKeptAtAge[age] ?? percentKeptWhenOld;
  return Math.floor((priceWhenNew * percent + 50) / 100);
}
