// Shows a screen that Python drew, at the last visit or in the build, and notes what the player does with it.
import * as stills from "./stills.js";

const app = document.getElementById("app");

export const route = () =>
  "/" +
  location.hash
    .slice(1)
    .split("?")[0]
    .replace(/^\/+|\/+$/g, "")
    .toLowerCase();

export const options = () => new URLSearchParams(location.hash.split("?").slice(1).join("?"));

export const fieldValue = (control) => (control.type === "checkbox" ? String(+control.checked) : control.value);

function stored(key) {
  try {
    return localStorage.getItem(`parlor/${key}`);
  } catch {
    return null;
  }
}

function hasDraft(form) {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith(`parlor/draft/${form}`));
  } catch {
    return false;
  }
}

// What engine/client/setup.py will put in the form: the values kept under `setup`, but for the `passing` ones, then the link's.
function formValues({ setup, passing = "" }, query) {
  const values = {};
  try {
    Object.assign(values, JSON.parse(stored(setup)).values);
  } catch {}
  for (const name of passing.split(" ")) delete values[name];
  Object.assign(values, Object.fromEntries(query));
  query
    .get("players")
    ?.split(",")
    .forEach((player, seat) => {
      const level = player.match(/^bot:(.*)/)?.[1] ?? "";
      Object.assign(values, { seats: String(seat + 1), [`name-${seat}`]: player, [`bot-${seat}`]: level });
    });
  return values;
}

function fill(values) {
  for (const control of app.querySelectorAll("[name]")) {
    const value = values[control.name];
    if (value === undefined) continue;
    if (control.type === "radio") control.checked = control.value === value;
    else if (control.type === "checkbox") control.checked = value === "1";
    else control.value = value;
  }
}

// The conditions are those that tools/build/previews.py gives.
function fits(when, query) {
  if (when.route !== route()) return false;
  const hasOptions = [...query.keys()].some((name) => when.known?.split(" ").includes(name) ?? true);
  if (when.unlessSaved && !hasOptions && stored(when.unlessSaved) !== null) return false;
  if (when.unlessTyped && hasDraft(when.unlessTyped)) return false;
  if (when.unlessOptions?.split(" ").some((name) => query.has(name))) return false;
  if (when.seats && when.seats !== (formValues(when, query).seats ?? when.seats)) return false;
  const given = [...query].map(([name, value]) => `${name}=${value}`);
  const isGiven = (start) => given.some((each) => new RegExp(`^${start}`).test(each));
  if (when.unlessGiven && isGiven(when.unlessGiven)) return false;
  return when.options?.split(" ").every(isGiven) ?? true;
}

// A screen that shows one day's play names it in `data-day`, and opens otherwise on a later one.
function findStill() {
  const still = stills.find(location.hash);
  const day = still?.html.match(/<[^<>]* data-day="([\d-]+)"/)?.[1];
  return day && new Date(`${day}T24:00`) <= new Date() ? undefined : still;
}

function showStill(still) {
  app.innerHTML = still.html;
  if (still.styles) document.head.append(Object.assign(document.createElement("style"), { textContent: still.styles }));
  document.title = still.title;
  document.documentElement.toggleAttribute("data-four-colour", still.four_colour);
}

// By the rule of `is_under_way` in engine/client/saved_game.py.
function showGamesUnderWay() {
  for (const ways of document.getElementById("under-way").content.children) {
    const { slot } = ways.dataset;
    if (stored(`game/${slot}`) === null || stored(`finished/${slot}`) !== null) continue;
    app.querySelector(`[data-slot="${slot}"]`)?.replaceWith(ways.cloneNode(true));
  }
}

function showPreview() {
  const query = options();
  const preview = [...document.querySelectorAll("template[data-route]")].findLast((each) => fits(each.dataset, query));
  app.replaceChildren(preview?.content.cloneNode(true) ?? "");
  if (preview?.dataset.setup) fill(formValues(preview.dataset, query));
  showGamesUnderWay();
  const title = app.querySelector("[data-title]");
  if (title && query.get("title")) title.textContent = query.get("title").slice(0, title.dataset.title);
}

// The press that a key stands for, by the rules of ui/browser/player_input.py. A shortcut need have no button.
function shortcut({ key, target, ctrlKey, metaKey, altKey, isComposing }, clicked) {
  if (ctrlKey || metaKey || altKey || isComposing) return;
  if (target.matches("input, textarea, select, [contenteditable]")) return;
  if (key === " " && target.matches("button, a, summary") && target !== clicked) return;
  const meant = JSON.parse(app.querySelector("[data-shortcuts]")?.dataset.shortcuts ?? "{}")[key];
  if (!meant) return;
  const control = [...app.querySelectorAll("[data-action]")].find(
    ({ dataset }) => dataset.action === meant[0] && (dataset.value ?? "") === meant[1],
  );
  return { control, data: { key } };
}

export function standIn() {
  const listening = new AbortController();
  const listen = (kind, listener) => addEventListener(kind, listener, { signal: listening.signal });
  let typed, pressed, still, clicked;

  function show() {
    typed = new Map();
    pressed = [];
    still = findStill();
    if (still) showStill(still);
    else showPreview();
  }

  // Someone who presses again is impatient, and wants one thing done once. Only marks and picks add up.
  function press(control, data = control?.dataset) {
    if (!data) return;
    for (const each of pressed) each.control?.removeAttribute("aria-busy");
    pressed = pressed.filter((each) => each.control !== control && each.control?.hasAttribute("aria-pressed"));
    pressed.push({ control, data });
    for (const each of pressed) each.control?.setAttribute("aria-busy", "true");
  }

  listen("hashchange", show);
  listen("storage", () => still?.html !== findStill()?.html && !typed.size && show());
  listen("input", ({ target }) => target.name && typed.set(target.name, fieldValue(target)));
  listen("click", ({ target, detail }) => {
    const control = target.closest("[data-action], [data-move]");
    if (detail) clicked = control;
    if (detail !== 2) press(control);
  });
  listen("keydown", (event) => {
    const { key, target } = event;
    if (key === "Tab") clicked = null;
    const action = key === "Enter" && target.matches("input") && target.closest("[data-enter]")?.dataset.enter;
    if (action) press(app.querySelector(`[data-action="${action}"]`));
    const meant = shortcut(event, clicked);
    if (!meant) return;
    event.preventDefault();
    press(meant.control, meant.data);
  });
  show();

  return {
    stop() {
      listening.abort();
      for (const template of document.querySelectorAll("template[data-route], #under-way")) template.remove();
      return { typed: [...typed], pressed: pressed.map(({ data }) => ({ ...data })) };
    },
  };
}
