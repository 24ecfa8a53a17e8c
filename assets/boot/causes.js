// Why a start failed, and what to do about it, in the player's words.
import { Blocked, inspect, Refused } from "./downloads.js";

const succeeds = (request) => request.then(Boolean, () => false);

// A sandboxed frame is a stranger to its own host. If the host answers, but not so that we may read it, that is why.
async function isSealedOff() {
  const probe = (mode) => succeeds(fetch("icon-180.png", { mode, cache: "no-store" }));
  return window.origin === "null" && !(await probe("cors")) && (await probe("no-cors"));
}

/** The end of a sentence that begins "Parlor couldn't start:". A failed import names no cause, so `modules` are looked at. */
export async function explain(error, modules) {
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
