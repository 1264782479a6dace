// What to call places and the players in them.

/** @param {string} place a seat, or `german/2` */
export function seatOf(place) {
  return place.split("/")[0];
}

/**
 * @param {string} place
 * @param {Record<string, string>} titles
 */
export function placeTitle(place, titles) {
  const [seat, number] = place.split("/");
  return number ? `${titles[seat]} ${number}` : titles[seat];
}

/**
 * @param {Participant} sitter
 * @param {Bot[]} offered
 */
export function nameOf({ bot, name, invited }, offered) {
  if (bot) return `${offered.find((each) => each.name === bot)?.label ?? bot} (bot)`;
  return name || (invited ? "an invited friend" : "a friend");
}

/** @param {number} seconds */
export function lengthOfTime(seconds) {
  const [unit, length] = /** @type {const} */ ([
    ["day", 86400],
    ["hour", 3600],
    ["minute", 60],
  ]).find(([, each]) => seconds >= 1.5 * each) ?? ["minute", 60];
  const count = Math.max(1, Math.round(seconds / length));
  return count === 1 ? `a ${unit}` : `${count} ${unit}s`;
}
