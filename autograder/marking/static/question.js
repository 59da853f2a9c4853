// The keyboard, and starting the page.
//
// A key marks only while the answer has the focus, and only the marker's own key or click puts it
// there. So what was meant for a box can never turn into marks.
const EXCHANGE_EVERY_MS = 4000;

const MOVES = {
  next: [following, "j", "ArrowRight", "Enter"],
  previous: [preceding, "k", "ArrowLeft"],
  unmarked: [nextUnmarked, "n"],
};
const BUTTONS = {
  full: [giveFull, "f"],
  zero: [giveZero, "0"],
  clear: [() => decide([], { done: false }), "u"],
  accept: [() => firstShown()?.changed && edit({ done: true }), "a"],
  help: [() => $("keys").showModal(), "?"],
  keep: [keepComment],
};
const KEYS = {
  c: () => $("comment").focus(),
  p: () => $("points").select(),
  s: () => shown.nearest.length && giveSameAs(shown.nearest[0]),
  z: undo,
  o: () => $("notebook")?.click(),
};

const isBox = (target) => target.matches("input:not([type=checkbox]), textarea");
const isTypingMark = () => [$("comment"), $("points")].includes(document.activeElement);
const withKey = (table, key) => Object.values(table).find((entry) => entry.includes(key))?.[0];

function pauseKeys(reason) {
  drawNotice("paused", `${reason} The keys are paused: press Esc, or click the answer.`);
}

function resumeKeys() {
  drawNotice("paused", "");
  $("answer").focus({ preventScroll: true });
}

function actionFor(key) {
  const rows = [...$("rubric").children, ...$("comments").children];
  return rows.find((row) => row.key === key)?.firstChild.onclick ?? KEYS[key] ?? withKey(BUTTONS, key);
}

function onKeyInBox(event, isChord) {
  const { key, target: box } = event;
  if (key === "Escape") {
    if (box.commit) box.value = box.drawn;
    clearFailure("typed");
    resumeKeys();
  } else if (key === "Enter" && box.commit) {
    event.preventDefault();
    if (box.commit()) resumeKeys();
  } else if (key === "Enter" && isChord && box === $("comment")) {
    event.preventDefault();
    keepComment();
    resumeKeys();
  }
}

function onKey(event) {
  const { target } = event;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const isChord = event.ctrlKey || event.metaKey || event.altKey;
  if ($("keys").open || event.isComposing) return;
  if (isBox(target)) return onKeyInBox(event, isChord);
  if (key === "Escape") return resumeKeys();
  if (isChord || (key === "Enter" && target.matches("a, button, summary"))) return;
  const [find, action] = [withKey(MOVES, key), actionFor(key)];
  if (!find && !action) return;
  event.preventDefault();
  if (!$("paused").hidden) return;
  if (target !== $("answer")) pauseKeys("That key was not in a box, and did nothing.");
  else if (find) moveTo(find);
  else if (shown.waiting) pauseKeys("That key came before the answer, and did nothing.");
  else if (!event.repeat) action();
}

function listen() {
  for (const [id, [find]] of Object.entries(MOVES)) $(id).onclick = () => moveTo(find);
  for (const [id, [action]] of Object.entries(BUTTONS)) $(id).onclick = action;
  addEventListener("keydown", onKey);
  // Some browsers leave the focus in a box when a button is clicked. A box is left first, so that
  // what it holds goes to the answer for which it was typed.
  const onClick = (event) => {
    const isInBox = isBox(event.target) || event.target.closest("label[for], form, dialog");
    const isDragFromBox = isBox(document.activeElement) && !event.target.closest("button");
    if (event.detail && !isInBox && !isDragFromBox) resumeKeys();
  };
  addEventListener("click", onClick, { capture: true });
  $("keys").onclose = () => isBox(document.activeElement) || resumeKeys();
  addEventListener("message", () => document.activeElement.matches("iframe") && resumeKeys());
  $("comment").oninput = () => edit({ comment: $("comment").value }, true);
  pointsBox($("points"), takeTypedPoints);
  $("add-item").onsubmit = addItem;
  $("adding").firstElementChild.onclick = (event) => {
    event.preventDefault();
    if ($("adding").toggleAttribute("open")) $("add-item").text.focus();
  };
  $("skip").onchange = () => {
    resumeKeys();
    draw();
  };
}

function keepInStep() {
  for (const kind of ["keydown", "pointerdown", "wheel"]) {
    addEventListener(kind, () => (queue.isActive = true), { capture: true, passive: true });
  }
  const catchUp = () => {
    if (shown.isUnreadable) shown.page = null;
    if (!document.hidden || queue.unsaved.size) exchangeSoon();
  };
  setInterval(() => line.isBusy || catchUp(), EXCHANGE_EVERY_MS);
  addEventListener("visibilitychange", catchUp);
  addEventListener("pagehide", () => queue.isTeam && navigator.sendBeacon(addressOf("leave")));
  addEventListener("beforeunload", (event) => {
    if (queue.unsaved.size || queue.changesUnderWay) event.preventDefault();
  });
}

function begin() {
  listen();
  keepInStep();
  $("answer").focus();
  $("skip").checked = [...queue.answers.values()].some(needsMark);
  const asked = Number(location.hash.slice(1));
  // When others have all that is left, the screen stays empty.
  const first = () => nextUnmarked() ?? following();
  if (groupOf(asked)) moveTo(() => groupOf(asked));
  else if (queue.isTeam) waitFor(first, []);
  else moveTo(first);
}

begin();
