// Reads a JSON list of schedules on standard input, and prints the times that cron-parser finds for each.
// Where a clock change is near, cron-parser picks the local times and Bazilion's documented rule places them.
import { readFileSync } from "node:fs";
import { CronExpressionParser } from "cron-parser";
import { IANAZone } from "luxon";

/** @typedef {{cron: string, zone: string, from: number, count: number}} Schedule Times are in milliseconds. */

const minute = 60_000;
const day = 24 * 60 * minute;

/**
 * @param {string} cron
 * @param {number} from
 * @param {string} tz
 * @returns {() => number} Gives the next time at each call.
 */
function timesOf(cron, from, tz) {
  const times = CronExpressionParser.parse(cron, { currentDate: new Date(from), tz });
  return () => times.next().getTime();
}

/**
 * The first instant at which the zone's clocks show this local time or a later one. So a time that is repeated counts
 * the first time, and one that is skipped counts at the end of the gap.
 * @param {number} local
 * @param {IANAZone} zone
 * @returns {number}
 */
function instantOf(local, zone) {
  let instant = local - Math.max(zone.offset(local - day), zone.offset(local + day)) * minute;
  while (instant + zone.offset(instant) * minute < local) {
    instant += minute;
  }
  return instant;
}

/**
 * @param {Schedule} schedule
 * @returns {{times: number[], nearChange: boolean}}
 */
function answer({ cron, zone: name, from, count }) {
  const zone = IANAZone.create(name);
  const nextLocal = timesOf(cron, from + zone.offset(from) * minute, "UTC");
  /** @type {number[]} */
  const times = [];
  while (times.length < count) {
    const instant = instantOf(nextLocal(), zone);
    if (instant > (times.at(-1) ?? from)) {
      times.push(instant);
    }
  }
  const nearChange = [from, ...times].some((time) => zone.offset(time - day) !== zone.offset(time + day));
  return { times: nearChange ? times : Array.from(times, timesOf(cron, from, name)), nearChange };
}

/** @type {Schedule[]} */
const schedules = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(schedules.map(answer)));
