// The only module that knows about time zones. Do arithmetic on plain dates, and come here last.
import dayjs from 'dayjs';
import utc from 'dayjs/plugin/utc.js';
import type { LocalDate } from './calendar.ts';
import { onceForEach } from './memo.ts';

dayjs.extend(utc);

/** What a wall clock shows: a day and `HH:mm`. */
export interface WallTime {
  date: LocalDate;
  time: string;
}

const millisecondsInMinute = 60_000;
const minutesInDay = 1440;

// The timezone plugin of dayjs goes through the host's own zone, and is an hour out around that
// zone's clock changes. Intl is not, but it is slow, and is mostly asked about the same few minutes.
const offsetsIn = onceForEach((timeZone: string) => {
  const format = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  return onceForEach((minute: number) => {
    const [, sign, hours = 0, minutes = 0] =
      /GMT([+-])(\d+):(\d+)/.exec(format.format(minute * millisecondsInMinute)) ?? [];
    return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
  });
});

function offsetMinutes(instant: Date, timeZone: string): number {
  return offsetsIn(timeZone)(Math.floor(instant.getTime() / millisecondsInMinute));
}

export function wallTimeAt(instant: Date, timeZone: string): WallTime {
  const offset = offsetMinutes(instant, timeZone) * millisecondsInMinute;
  const wall = new Date(instant.getTime() + offset).toISOString();
  return { date: wall.slice(0, 10), time: wall.slice(11, 16) };
}

export function dateAt(instant: Date, timeZone: string): LocalDate {
  return wallTimeAt(instant, timeZone).date;
}

/** The earlier instant when the clocks repeat a time, and the one after the gap when they skip it. */
export function instantAt({ date, time }: WallTime, timeZone: string): Date {
  const offsetAt = offsetsIn(timeZone);
  const wall = dayjs.utc(`${date}T${time}:00Z`).valueOf() / millisecondsInMinute;
  const [before, after] = [offsetAt(wall - minutesInDay), offsetAt(wall + minutesInDay)];
  const offset = [before, after].find((each) => offsetAt(wall - each) === each) ?? before;
  return new Date((wall - offset) * millisecondsInMinute);
}

export function startOfDay(date: LocalDate, timeZone: string): Date {
  return instantAt({ date, time: '00:00' }, timeZone);
}

/** An ISO date-time that begins with the local day, such as 2027-07-01T00:30:00+01:00. */
export function toZonedText(instant: Date, timeZone: string): string {
  const { date, time } = wallTimeAt(instant, timeZone);
  const offset = offsetMinutes(instant, timeZone);
  const clock = dayjs.utc(Math.abs(offset) * millisecondsInMinute).format('HH:mm');
  return `${date}T${time}:00${offset < 0 ? '-' : '+'}${clock}`;
}
