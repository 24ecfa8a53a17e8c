// Why a start or a download failed, and what to do about it, in the player's words.
import { Blocked, Damaged, inspect, patiently, Refused } from "./downloads.js";

export const OUTDATED = "the site has been updated since this page was opened. Reload it to go on.";

const INQUIRY_MS = 5_000;
const succeeds = (request) => patiently(request, INQUIRY_MS).then(Boolean, () => false);

/** Whether a file is gone because the site no longer has this page's `app` folder. Some hosts send a page instead. */
export async function isOutdated(error, app) {
  if (!(error instanceof Refused || error instanceof Blocked)) return false;
  const asking = fetch(location.pathname, { cache: "no-store" }).then((response) => response.text());
  const page = await patiently(asking, INQUIRY_MS).catch(() => "");
  return page.includes("data-stamp") && !page.includes(app);
}

// A sandboxed frame is a stranger to its own host. If the host answers, but not so that we may read it, that is why.
async function isSealedOff() {
  const probe = (mode) => succeeds(fetch("icon-180.png", { mode, cache: "no-store" }));
  return window.origin === "null" && !(await probe("cors")) && (await probe("no-cors"));
}

/** The end of a sentence such as "Parlor couldn't start:". A failed import names no cause, so `modules` are looked at. */
export async function explain(error, modules) {
  if (typeof error === "string") return error;
  if (error instanceof Damaged) {
    return `${error.message} arrived cut short or changed. Try again, and if it lasts, tell whoever runs the network.`;
  }
  const cause = error instanceof Blocked || error instanceof Refused ? error : ((await inspect(modules)) ?? error);
  if (cause instanceof Blocked) {
    return `a filter seems to have blocked ${cause.message}. Ask whoever runs the network to allow ${location.host}, then retry.`;
  }
  if (cause instanceof Refused) return `${cause.message}. Try again, and if it lasts, tell whoever runs this site.`;
  if (await isSealedOff()) {
    const remedy = "add allow-same-origin to the frame's sandbox, or have the host send Access-Control-Allow-Origin: *";
    return `this frame is sandboxed, and ${location.host} doesn't allow that. The page's author can ${remedy}.`;
  }
  const last = String(cause?.message ?? cause)
    .trim()
    .split("\n")
    .pop();
  return `${cause instanceof TypeError ? "a download failed" : last}. Check your connection and try again.`;
}
