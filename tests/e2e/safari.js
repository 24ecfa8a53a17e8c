// Stands in for an iPad: speech, audio and the wake lock, each withheld until it is asked for during a tap.
const ipad = { spoken: [], tones: 0, locks: [] };
window.ipad = ipad;
const tapping = () => Boolean(window.event?.isTrusted) && ["click", "keydown"].includes(window.event.type);
const replace = (owner, name, value) => Object.defineProperty(owner, name, { value });

let maySpeak = false;
window.SpeechSynthesisUtterance = class {
  constructor(text) {
    this.text = text;
  }
};
replace(window, "speechSynthesis", {
  getVoices: () => [
    { name: "Online", lang: "en-US", localService: false, default: true },
    { name: "Samantha", lang: "en_US", localService: true, default: true },
  ],
  cancel() {},
  speak({ text, voice }) {
    maySpeak ||= tapping();
    if (maySpeak && text) ipad.spoken.push(voice?.localService ? text : "sent online");
  },
});

window.AudioContext = class extends AudioContext {
  #running = false;

  get state() {
    return this.#running ? "running" : "suspended";
  }

  async resume() {
    this.#running ||= tapping();
  }

  createOscillator() {
    if (this.#running) ipad.tones += 1;
    return super.createOscillator();
  }
};

let mayLock = false;
replace(navigator, "wakeLock", {
  async request() {
    mayLock ||= tapping();
    if (!mayLock) throw new DOMException("Permission was denied", "NotAllowedError");
    const lock = { released: false, release: async () => Object.assign(lock, { released: true }) };
    ipad.locks.push(lock);
    return lock;
  },
});
ipad.held = () => ipad.locks.filter((lock) => !lock.released).length;
