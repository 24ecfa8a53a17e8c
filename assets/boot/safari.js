// Safari gives speech, sound and a wake lock only to a page that first asks during a tap. Auto-call asks from a
// timer, and its tap may even come before Python is up. So every tap asks, silently, for what is still withheld.

/** Whether this is Safari, or any other browser on an iPhone or iPad: they all follow its rules. */
export const isSafari = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\/|Android/.test(navigator.userAgent);

let audio;

/** The page's one AudioContext. */
export function audioContext() {
  audio ??= new AudioContext();
  return audio;
}

function unlockSpeech() {
  speechSynthesis.speak(new SpeechSynthesisUtterance(""));
  speechSynthesis.cancel();
}

async function unlockWakeLock() {
  await (await navigator.wakeLock.request("screen")).release();
}

export function unlockOnTaps() {
  const locked = new Set([unlockSpeech, unlockWakeLock]);

  async function attempt(unlock) {
    try {
      await unlock();
      locked.delete(unlock);
    } catch {} // Missing or refused: the next tap tries again.
  }

  function tapped({ isTrusted, key }) {
    if (!isTrusted || (key && key !== " " && key !== "Enter")) return; // Not every key counts as a tap.
    locked.forEach(attempt);
    attempt(() => audioContext().resume()); // Each time, since a locked screen stops it again.
  }

  for (const kind of ["click", "keydown"]) addEventListener(kind, tapped, { capture: true });
}
