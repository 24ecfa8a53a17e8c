// Keeps the screens that ui/app/still.py draws. They are outside the store's keys, so no backup holds one and no
// import can write one. Each is sealed with all that it was drawn from, and is shown only while the seal holds.
const STORE = "parlor/";
const STILLS = "parlor-still/";
const MOST_STILLS = 12;
const MOST_CHARACTERS = 200_000;

const { app: version } = JSON.parse(document.getElementById("site").textContent);
const keysUnder = (prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix));
const keyOf = (fragment) => STILLS + hash([location.pathname, fragment, window.top === window]);

/** Two 32-bit multiplicative hashes. SHA-256 is asynchronous, and missing on plain http. */
function hash(value) {
  const text = JSON.stringify(value);
  let [low, high] = [text.length, 1];
  for (let n = 0; n < text.length; n++) {
    low = Math.imul(low ^ text.charCodeAt(n), 16777619);
    high = Math.imul(high + (low >>> 7), 2654435761);
  }
  return [low, high].map((part) => (part >>> 0).toString(36)).join("");
}

function sealOf(fragment, still) {
  const values = still.read.map((key) => localStorage.getItem(STORE + key));
  return hash([version, fragment, still, values, still.listed && keysUnder(STORE).sort()]);
}

/** The still of an address, if nothing that it shows has changed. */
export function find(fragment) {
  try {
    const [, seal, still] = JSON.parse(localStorage.getItem(keyOf(fragment)));
    if (seal === sealOf(fragment, still)) return still;
  } catch {} // There is none, or no storage.
}

export const has = (fragment) => Boolean(find(fragment));

/** Forgets all but the newest few, and says whether any went. A still must never take a game's room. */
export function forget(spared = 0) {
  const timeOf = (key) => Number.parseInt(localStorage.getItem(key).slice(1), 10);
  const newestFirst = keysUnder(STILLS).sort((one, other) => timeOf(other) - timeOf(one));
  for (const key of newestFirst.slice(spared)) localStorage.removeItem(key);
  return newestFirst.length > spared;
}

/** Puts `still`, or nothing, in the place of an address's last one. */
export function keep(fragment, still) {
  try {
    localStorage.removeItem(keyOf(fragment));
    if (!still || still.html.length + still.styles.length > MOST_CHARACTERS) return;
    forget(MOST_STILLS - 1);
    localStorage.setItem(keyOf(fragment), JSON.stringify([Date.now(), sealOf(fragment, still), still]));
  } catch {} // Storage is denied or full. The next visit waits for Python.
}
