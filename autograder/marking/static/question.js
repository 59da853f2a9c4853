// Moving through one question's answers, and the keyboard.
const FETCHED_AHEAD = [1, 2, 3, -1];
const CATCH_UP_MS = 10000;
const MEMBERS_LISTED = 40;

// The answers near the current one, so that a key finds the next one already here.
const fetched = new Map();

function answerOf(group) {
  if (!fetched.has(group)) {
    const reply = ask(`answers/${membersOf(group)[0]}`);
    fetched.set(group, reply);
    reply.catch(() => fetched.delete(group));
  }
  return fetched.get(group);
}

function nextUnmarked() {
  const after = queue.groups.findIndex((group, at) => at > queue.at && !isMarked(group));
  return after >= 0 ? after : queue.groups.findIndex((group) => !isMarked(group));
}

async function go(at) {
  const group = queue.groups[at];
  if (!group || (queue.failed && queue.failed !== group)) return;
  if ($("answer").dataset.student === membersOf(group)[0]) return;
  // Whatever is being typed belongs to the answer that is leaving.
  $("answer").focus();
  queue.at = at;
  history.replaceState(null, "", `#${membersOf(group)[0]}`);
  $("answer").replaceChildren();
  delete $("answer").dataset.student;
  drawGroup(group);
  draw();
  const near = [0, ...FETCHED_AHEAD].map((step) => queue.groups[at + step]);
  const wanted = new Set([...near, queue.groups[nextUnmarked()]].filter(Boolean));
  for (const old of fetched.keys()) if (!wanted.has(old)) fetched.delete(old);
  wanted.forEach(answerOf);
  const html = await answerOf(group).catch((error) => error);
  group.isUnreadable = html instanceof Error;
  if (group !== queue.current) return;
  if (group.isUnreadable) {
    $("answer").replaceChildren(element("div", { className: "note bad" }, html.message));
  } else {
    $("answer").innerHTML = html;
    $("answer").dataset.student = membersOf(group)[0];
    $("answer").scrollTop = 0;
  }
}

function drawGroup(group) {
  const members = membersOf(group);
  const links = members.slice(0, MEMBERS_LISTED).flatMap((member) => {
    const href = `/students/${member}${location.search}`;
    return [element("a", { href, target: "_blank" }, member), " "];
  });
  const kind = group.untouched ? "untouched" : "identical";
  const summary = `${members.length} ${kind} answers. One mark goes to them all.`;
  const listed = element("details", {}, element("summary", {}, summary), "Students ", ...links);
  $("group").replaceChildren(members.length > 1 ? listed : "This answer is untouched.");
  $("group").hidden = members.length === 1 && !group.untouched;
}

function draw() {
  const count = (groups) => sum(groups.map((group) => (group.size ??= membersOf(group).length)));
  const [done, all] = [count(queue.groups.filter(isMarked)), count(queue.groups)];
  Object.assign($("progress"), { max: all, value: done });
  $("done").textContent = `${done} of ${all} marked`;
  $("place").textContent = `Answer ${queue.at + 1} of ${queue.groups.length}`;
  $("previous").disabled = queue.at === 0;
  $("next").disabled = queue.at === queue.groups.length - 1;
  $("changed").hidden = !queue.current.changed;
  const waiting = queue.unsaved.size ? ["Saving", ""] : ["Saved", "full"];
  const [word, tone] = queue.failed ? ["Not saved", "none"] : waiting;
  Object.assign($("saved"), { textContent: word, className: `pill ${tone}` });
  Object.assign($("problem"), { textContent: queue.problem, hidden: !queue.problem });
  drawFinished(done === all);
  drawPanel();
}

function drawFinished(isFinished) {
  const following = document.querySelector("nav [aria-current] + a") ?? $("home");
  const onward = following === $("home") ? "Back to the class" : `Go on to ${following.text}`;
  const words = queue.hasNewAnswers
    ? ["New answers have been graded. ", element("a", { href: location.search }, "Load them")]
    : ["Every answer is marked. ", element("a", { href: following.href }, onward)];
  if ($("finished").firstChild?.data !== words[0]) $("finished").replaceChildren(...words);
  $("finished").hidden = !isFinished && !queue.hasNewAnswers;
}

const BUTTONS = {
  next: [() => go(queue.at + 1), "j", "ArrowRight", "Enter"],
  previous: [() => go(queue.at - 1), "k", "ArrowLeft"],
  unmarked: [() => go(nextUnmarked()), "n"],
  full: [giveFull, "f"],
  zero: [giveZero, "0"],
  clear: [() => decide([], { done: false }), "u"],
  accept: [() => queue.current.changed && edit({ done: true }), "a"],
  help: [() => $("keys").showModal(), "?"],
  keep: [keepComment],
};
const KEYS = {
  c: () => $("comment").focus(),
  p: () => $("points").select(),
  z: undo,
  o: () => $("notebook")?.click(),
};

function actionFor(key) {
  const item = /^[1-9]$/.test(key) && queue.rubric[key - 1];
  const comment = key.length === 1 && queue.comments[COMMENT_KEYS.indexOf(key)];
  if (item) return () => toggleItem(item);
  if (comment) return () => toggleComment(comment);
  return KEYS[key] ?? Object.values(BUTTONS).find((keys) => keys.includes(key))?.[0];
}

function onKey(event) {
  const { key, target } = event;
  const isChord = event.ctrlKey || event.metaKey || event.altKey;
  if ($("keys").open || event.isComposing) return;
  if (target.matches("input, textarea")) {
    const keeps = target === $("comment") && key === "Enter" && isChord;
    const enters = target.matches("input") && !target.form && key === "Enter";
    if (keeps) keepComment();
    if (keeps || enters || key === "Escape") $("answer").focus();
    if (keeps || enters) event.preventDefault();
    return;
  }
  if (isChord || (key === "Enter" && target.matches("a, button, summary"))) return;
  const action = actionFor(key.length === 1 ? key.toLowerCase() : key);
  if (action) event.preventDefault();
  action?.();
}

function begin() {
  for (const [id, [action]] of Object.entries(BUTTONS)) $(id).onclick = action;
  addEventListener("keydown", onKey);
  // After a click of the mouse, Enter should move on, not press the same button again.
  addEventListener("click", (e) => e.detail && e.target.closest("button") && $("answer").focus());
  addEventListener("message", () => document.activeElement.matches("iframe") && $("answer").focus());
  $("comment").oninput = () => edit({ comment: $("comment").value }, true);
  $("points").onchange = ({ target }) => {
    if (target.value && target.validity.valid) givePoints(target.valueAsNumber);
    else if (!queue.failed) showFailure(`Give between 0 and ${start.most} points.`);
  };
  $("points").onblur = draw;
  $("add-item").onsubmit = async (event) => {
    event.preventDefault();
    const form = event.target;
    const item = { text: form.text.value, points: form.points.valueAsNumber };
    if (!(await queue.change("add-item", item))) return;
    form.reset();
    $("adding").open = false;
    $("answer").focus();
  };
  $("names").onclick = () => void ($("names").hash = location.hash);
  const catchUp = () => document.hidden || queue.catchUp().catch(() => {});
  setInterval(catchUp, CATCH_UP_MS);
  addEventListener("visibilitychange", catchUp);
  const asked = queue.groups.findIndex((group) => location.hash.slice(1) in group.revisions);
  const unmarked = queue.groups.findIndex((group) => !isMarked(group));
  go(asked >= 0 ? asked : Math.max(unmarked, 0));
}

if (queue.groups.length) begin();
else document.querySelector("main").replaceChildren(element("p", {}, "No answer is graded yet."));
