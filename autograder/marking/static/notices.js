// All that the page says around the answer: progress, groups, refusals and the nearest marks.
const MEMBERS_LISTED = 40;
const NEAREST_SHOWN = 3;

const headcount = (answers) => sum(answers.map((answer) => membersOf(answer).length));

// A notice is made again only when it changes, so that its links and folds stay under the mouse.
function drawNotice(id, key, makeChildren = () => [key]) {
  if ($(id).key !== key) $(id).replaceChildren(...makeChildren());
  Object.assign($(id), { key, hidden: !key });
}

function draw() {
  const order = lineUp();
  const answers = [...queue.answers.keys()].map(answerOf);
  const left = answers.filter(needsMark);
  const [all, done] = [headcount(answers), headcount(answers) - headcount(left)];
  Object.assign($("progress"), { max: all, value: done });
  $("done").textContent = `${done} of ${all} marked`;
  $("place").textContent = placeOf(order);
  $("previous").disabled = !preceding(order);
  $("next").disabled = !following(order);
  $("skipping").hidden = !queue.isTeam;
  $("middle").classList.toggle("waiting", Boolean(shown.waiting));
  const answer = firstShown();
  $("changed").hidden = !answer?.changed;
  drawNotice("held", answer && isHeldByOther(answer) ? `${answer.holder} has this answer.` : "");
  drawNotice("problem", queue.problem);
  drawFinished(left, all);
  drawGroup();
  drawRefusals();
  drawSaved();
  drawPanel();
  drawAnswer();
  fetchAhead(order);
}

function placeOf({ groups, at }) {
  if (shown.waiting) return "Finding an answer…";
  return at < 0 ? "No answer" : `Answer ${at + 1} of ${groups.length}`;
}

function drawSaved() {
  const isRefused = [...queue.unsaved.values()].some((own) => own.refusal);
  let [word, tone] = ["Saved", "full"];
  if (queue.unsaved.size || queue.changesUnderWay) [word, tone] = ["Saving", ""];
  if (isRefused || (queue.outage && queue.unsaved.size)) [word, tone] = ["Not saved", "none"];
  Object.assign($("saved"), { textContent: word, className: `pill ${tone}` });
  if (!queue.outage) return clearFailure("outage");
  const waiting = "Not saved yet. Keep this page open: it tries again by itself.";
  const text = `${queue.outage} ${queue.unsaved.size ? waiting : "Your marks are saved."}`;
  showFailure("outage", text, { "Try again": exchangeSoon });
}

function drawFinished(left, all) {
  let text = "";
  if (!all) text = "No answer is graded yet. ";
  else if (!left.length) text = "Every answer is marked. ";
  else if (left.every(isHeldByOther)) {
    const holders = [...new Set(left.map((answer) => answer.holder))].sort();
    text = `The rest are with ${new Intl.ListFormat("en-GB").format(holders)}. `;
  }
  const onward = document.querySelector("nav [aria-current] + a") ?? $("home");
  const label = onward === $("home") ? "Back to the class" : `Go on to ${onward.text}`;
  drawNotice("finished", text, () => [text, element("a", { href: onward.href }, label)]);
}

function drawGroup() {
  const answers = [...shown.students].map(answerOf);
  const isUntouched = answers[0]?.digest === "untouched";
  if (answers.length < 2) return drawNotice("group", isUntouched ? "This answer is untouched." : "");
  const members = answers.flatMap(membersOf);
  drawNotice("group", `${members} ${isUntouched}`, () => {
    const links = members.slice(0, MEMBERS_LISTED).flatMap((member) => {
      const href = start.student_page.replace("/students/0", `/students/${member}`);
      return [element("a", { href, target: "_blank" }, member), " "];
    });
    const kind = isUntouched ? "untouched" : "identical";
    const summary = `${answers.length} ${kind} answers. One mark goes to them all.`;
    return [element("details", {}, element("summary", {}, summary), "Students ", ...links)];
  });
}

// A refusal never moves the marker, takes the focus or holds up another mark.
function drawRefusals() {
  const refused = [...queue.unsaved].filter(([, own]) => own.refusal);
  const topics = new Set();
  for (const [text, entries] of Map.groupBy(refused, ([, own]) => own.refusal.text)) {
    const students = entries.map(([student]) => student);
    const more = students.length > 1 ? ` and ${students.length - 1} more` : "";
    const topic = `refused ${students}`;
    topics.add(topic);
    const choices = choicesFor(students, entries[0][1].refusal);
    showFailure(topic, `Not saved for student ${students[0]}${more}: ${text}`, choices);
  }
  for (const topic of failures.keys()) {
    if (topic.startsWith("refused") && !topics.has(topic)) clearFailure(topic);
  }
}

function choicesFor(students, refusal) {
  if (refusal.can_replace) {
    return {
      "Show the answer": () => show(students),
      "Keep theirs": () => settle(students, false),
      "Use mine instead": () => settle(students, true),
    };
  }
  const dropAndShow = () => {
    settle(students, false);
    moveTo(() => groupOf(students[0]));
  };
  return { "Show the latest": dropAndShow };
}

// Chosen once for each answer, so that the key gives the mark that the marker has been reading.
function nearestMarked(neighbours) {
  const others = [...queue.answers.keys()].filter((student) => !shown.students.has(student));
  const marked = new Map(others.map(answerOf).filter(isMarked).map((each) => [each.digest, each]));
  const found = neighbours.filter(({ digest }) => marked.has(digest)).slice(0, NEAREST_SHOWN);
  return found.map(({ digest, excerpt }) => ({ ...marked.get(digest), excerpt }));
}

function drawNearest() {
  const rows = shown.nearest.map((near, at) => {
    const keys = chosenItems(near.mark).map((item) => $("rubric").rows.get(item.id).key ?? "…");
    const facts = [keys.length && `Rubric ${keys.join(", ")}`, near.author];
    if (near.mark.comment) facts.push(`“${near.mark.comment}”`);
    const label = [`Give ${scoreOf(near.mark)} `, at ? "" : element("kbd", {}, "s")];
    const button = element("button", { onclick: () => giveSameAs(near) }, ...label);
    const text = element("p", { title: near.excerpt }, near.excerpt);
    const about = element("p", { className: "quiet" }, facts.filter(Boolean).join(" · "));
    return element("div", { className: "near" }, button, element("div", {}, text, about));
  });
  $("nearest").replaceChildren(element("h3", {}, "Nearest marked answers"), ...rows);
  $("nearest").hidden = !rows.length;
}
