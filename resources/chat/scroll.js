import { byId } from "./dom.js";
import { host } from "./host.js";

const scroller = byId("scroller");
const older = byId("older");
const latest = byId("latest");

let following = true;
let lastTop = 0;

function distanceFromEnd() {
  return scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight;
}

function loadOlderIfNear() {
  if (!older.hidden && scroller.scrollTop < scroller.clientHeight) host.loadOlder();
}

/** Only moving up lets go of the end: the end also moves away when a row grows. */
function noticeScrolling() {
  if (distanceFromEnd() < 8) following = true;
  else if (scroller.scrollTop < lastTop) following = false;
  lastTop = scroller.scrollTop;
  latest.hidden = following;
}

function keepUp() {
  if (following) scroller.scrollTop = scroller.scrollHeight;
  lastTop = scroller.scrollTop;
  latest.hidden = following || distanceFromEnd() < 8;
  loadOlderIfNear();
}

export function followEnd() {
  following = true;
  keepUp();
}

/** @param {Element | undefined} row Goes to the top of the view, which then no longer follows the end. */
export function stopAt(row) {
  if (!row) return;
  following = false;
  row.scrollIntoView();
}

/**
 * Runs a change to the rows, staying at the end if the view was there.
 * @param {() => void} change
 */
export function whileFollowing(change) {
  if (scroller.scrollTop !== lastTop) noticeScrolling();
  change();
  keepUp();
}

/**
 * Runs a change that adds rows at the top, keeping what is in view where it is.
 * @param {() => void} change
 */
export function keepingPlace(change) {
  const below = scroller.scrollHeight - scroller.scrollTop;
  change();
  scroller.scrollTop = scroller.scrollHeight - below;
}

scroller.addEventListener("scroll", () => {
  noticeScrolling();
  loadOlderIfNear();
});
// A line that is opened stays under the pointer, unless it fits in view.
scroller.addEventListener("click", (event) => {
  if (!(event.target instanceof Element) || !event.target.closest("summary")) return;
  const top = event.target.getBoundingClientRect().top;
  const wasFollowing = following;
  following = false;
  setTimeout(() => wasFollowing && distanceFromEnd() < top && followEnd(), 50);
});
const sizes = new ResizeObserver(keepUp);
sizes.observe(scroller);
sizes.observe(byId("column"));
older.addEventListener("click", () => host.loadOlder());
latest.addEventListener("click", followEnd);
