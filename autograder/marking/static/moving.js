// Which answers are on the screen, and moving among them. A group is a list of students.
const FETCHED_AHEAD = [1, 2, 3, -1];
const ALONE = Number(new URLSearchParams(location.search).get("alone"));

const shown = {
  // Whom a key marks. It changes only by the marker's own doing, or with the keys paused.
  students: new Set(),
  // A move that waits to hear that nobody else has the answer: its `find` and its `students`.
  waiting: null,
  // What the middle of the page holds or is fetching.
  page: null,
  isUnreadable: false,
  nearest: [],
};

const firstShown = () => answerOf([...shown.students][0]);
const membersOf = (answer) => [answer.student, ...answer.teammates];
const isMarked = (answer) => Boolean(answer.mark?.done) && !answer.changed;
const needsMark = (answer) => !isMarked(answer) && !answer.is_overridden;
const isHeldByOther = (answer) => !["", start.marker].includes(answer.holder);
const isHeld = (group) => group.every((student) => answerOf(student).holder === start.marker);

// Answers are marked together only if they and their marks are the same, so none is hidden.
function groupKey(answer) {
  if (answer.apart.length || membersOf(answer).includes(ALONE)) return answer.student;
  return JSON.stringify([answer.digest, answer.mark, answer.changed, isHeldByOther(answer)]);
}

// Every group in order, and the place of the one on the screen.
function lineUp() {
  const found = new Map();
  for (const student of queue.answers.keys()) {
    const key = shown.students.has(student) ? "shown" : groupKey(answerOf(student));
    if (!found.has(key)) found.set(key, []);
    found.get(key).push(student);
  }
  return { groups: [...found.values()], at: [...found.keys()].indexOf("shown") };
}

function groupOf(number) {
  const answers = [...queue.answers.keys()].map(answerOf);
  const own = answers.find((answer) => membersOf(answer).includes(number));
  const key = own && groupKey(own);
  return own && answers.filter((each) => groupKey(each) === key).map((each) => each.student);
}

function isSkipped(group) {
  const answer = answerOf(group[0]);
  const isOthers = isHeldByOther(answer) || (isMarked(answer) && answer.author !== start.marker);
  return queue.isTeam && $("skip").checked && isOthers;
}

function following({ groups, at } = lineUp()) {
  return groups.slice(at + 1).find((group) => !isSkipped(group));
}

function preceding({ groups, at } = lineUp()) {
  return groups.slice(0, Math.max(at, 0)).findLast((group) => !isSkipped(group));
}

function isFree(group) {
  const answer = answerOf(group[0]);
  return needsMark(answer) && !isHeldByOther(answer);
}

function nextUnmarked({ groups, at } = lineUp()) {
  const free = [...groups.slice(at + 1), ...groups.slice(0, Math.max(at, 0))].filter(isFree);
  return free.find(isHeld) ?? free[0];
}

// In a team, an unmarked answer is shown only once it is held, so that nobody else is given it.
function moveTo(find) {
  const group = find();
  if (queue.isTeam && group && isFree(group) && !isHeld(group)) return waitFor(find, group);
  shown.waiting = null;
  if (group) show(group);
  else draw();
}

function waitFor(find, students) {
  shown.waiting = { find, students };
  exchangeSoon();
  draw();
}

function show(group) {
  for (const student of shown.students) queue.left.add(student);
  Object.assign(shown, { students: new Set(group), waiting: null });
  for (const student of group) queue.left.delete(student);
  history.replaceState(null, "", `#${group.length ? group[0] : ""}`);
  if (queue.isTeam) {
    queue.isActive = true;
    exchangeSoon();
  }
  draw();
}

// After a change from elsewhere, the screen keeps only the students who still belong together.
function regroupShown() {
  const present = [...shown.students].filter((student) => queue.answers.has(student));
  const keyOf = (student) => groupKey(answerOf(student));
  const anchor = present.find((student) => needsMark(answerOf(student))) ?? present[0];
  shown.students = new Set(present.filter((student) => keyOf(student) === keyOf(anchor)));
}

// The answers near the one on the screen, so that a key finds the next one already here.
const fetched = new Map();
const pageOf = ({ student, digest, version, apart }) => `${student} ${version} ${digest} ${apart}`;

function fetchAnswer(answer) {
  const page = pageOf(answer);
  if (!fetched.has(page)) {
    fetched.set(page, ask(`answers/${answer.student}`));
    fetched.get(page).catch(() => fetched.delete(page));
  }
  return fetched.get(page);
}

function fetchAhead(order) {
  const near = [0, ...FETCHED_AHEAD].map((step) => order.groups[order.at + step]);
  const groups = [...near, following(order), nextUnmarked(order)].filter(Boolean);
  const wanted = groups.map((group) => answerOf(group[0]));
  const pages = wanted.map(pageOf);
  for (const page of fetched.keys()) if (!pages.includes(page)) fetched.delete(page);
  if (!queue.outage) wanted.forEach(fetchAnswer);
}

async function drawAnswer() {
  const answer = firstShown();
  const page = answer && pageOf(answer);
  if (page === shown.page) return;
  Object.assign(shown, { page, isUnreadable: false, nearest: [] });
  $("answer").replaceChildren();
  delete $("answer").dataset.student;
  drawNearest();
  if (!answer) return;
  const html = await fetchAnswer(answer).catch((error) => error);
  if (page !== shown.page) return;
  if (html instanceof Error) {
    shown.isUnreadable = true;
    $("answer").replaceChildren(element("div", { className: "note bad" }, html.message));
    return;
  }
  $("answer").innerHTML = html;
  $("answer").dataset.student = answer.student;
  $("answer").scrollTop = 0;
  shown.nearest = nearestMarked(JSON.parse($("neighbours").textContent));
  drawNearest();
}
