// Where each page is. A server gives each a path. A file host has only the one page, so there a query names it.

export const isPocket = document.documentElement.hasAttribute("data-pocket");

/**
 * @param {string} page such as `play/ID`, or nothing for the home page
 * @param {string | URLSearchParams} [query]
 */
export function address(page, query = "") {
  const parts = [isPocket && page && `page=${page}`, String(query)].filter(Boolean).join("&");
  return `${isPocket ? "./" : `/${page}`}${parts && `?${parts}`}`;
}

/** The section and name of the page on show. */
export function here() {
  if (isPocket) return (new URLSearchParams(location.search).get("page") ?? "").split("/");
  return location.pathname.split("/").slice(1).map(decodeURIComponent);
}

/** @param {string} name of one of the page's own files */
export function fileAt(name) {
  return new URL(name, import.meta.url).href;
}

/** @type {AbortController | null} */
let leaving = null;

/**
 * Says that the next page may take this one's place without a load, which would start Python afresh.
 * The signal tells this one to stop whatever it does by itself.
 */
export function mayBeReplaced() {
  return (leaving = new AbortController()).signal;
}

export function canReplace() {
  return isPocket && leaving !== null;
}

/** @param {string} url */
export function go(url) {
  if (!canReplace()) return location.assign(url);
  leaving?.abort();
  leaving = null;
  history.pushState(null, "", url);
  return void dispatchEvent(new Event("replaced"));
}
