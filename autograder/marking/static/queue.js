// One question's answers and marks, and keeping them in step with the gradebook.
const start = JSON.parse($("start").textContent);

const queue = {
  // By student, as the marker last saw them. Their order never changes while the page is open.
  answers: new Map(start.state.answers.map((answer) => [answer.student, answer])),
  // By student: a `mark`, whether it is still that of a `changed` answer, and any `refusal`.
  unsaved: new Map(),
  // Students whose answers the marker has moved on from, and which others may now have.
  left: new Set(),
  rubric: start.state.rubric,
  comments: start.state.comments,
  problem: start.state.problem,
  isTeam: start.state.is_team,
  // The marker has done something since the last exchange, so their holds are to be renewed.
  isActive: true,
  // Why the last exchange failed.
  outage: "",
  changesUnderWay: 0,
};

// With the marker's own change, if that is not yet saved.
function answerOf(student) {
  const answer = queue.answers.get(student);
  const own = queue.unsaved.get(student);
  return own ? { ...answer, mark: own.mark, changed: own.changed, author: start.marker } : answer;
}

function save(students, mark, changed) {
  for (const student of students) {
    const refusal = queue.unsaved.get(student)?.refusal;
    queue.unsaved.set(student, { mark, changed, refusal, isSent: false });
  }
  clearFailure("typed");
  exchangeSoon();
  draw();
}

// Gives up the marker's refused change, or with `insists`, makes it on top of what they were shown.
function settle(students, insists) {
  for (const student of students) {
    const { mark, changed, refusal } = queue.unsaved.get(student);
    line.batch?.delete(student);
    if (refusal.latest) queue.answers.set(student, refusal.latest);
    if (insists) queue.unsaved.set(student, { mark, changed, isSent: false });
    else queue.unsaved.delete(student);
  }
  regroupShown();
  exchangeSoon();
  draw();
}

// One request at a time, so each says what the one before it left, and replies come in order.
const line = { isBusy: false, isWanted: false, batch: null, listeners: [] };

async function exchangeSoon() {
  line.isWanted = true;
  if (line.isBusy) return;
  line.isBusy = true;
  try {
    while (line.isWanted) {
      line.isWanted = false;
      await exchange();
    }
  } finally {
    line.isBusy = false;
  }
}

async function exchange() {
  // A batch whose reply was lost may have been saved, so it goes again before anything newer.
  line.batch ??= new Map([...queue.unsaved].filter(([, own]) => !own.isSent));
  const [move, listeners] = [shown.waiting, line.listeners.splice(0)];
  const sent = { saves: savesIn(line.batch), ...holdsWanted() };
  const state = await ask("marks", sent).then(JSON.parse).catch(noteOutage);
  if (state) {
    queue.outage = "";
    takeUp(state, line.batch);
    line.batch = null;
    if ([...queue.unsaved.values()].some((own) => !own.isSent)) line.isWanted = true;
    if (move && move === shown.waiting) moveTo(move.find);
  }
  listeners.forEach((listener) => listener());
  draw();
}

function noteOutage(error) {
  Object.assign(queue, { outage: error.message, isActive: true });
}

function savesIn(batch) {
  const saves = new Map();
  for (const [student, { mark, changed }] of batch) {
    const key = JSON.stringify([mark, changed]);
    const { version, digest, stamp } = queue.answers.get(student);
    if (!saves.has(key)) saves.set(key, { mark, changed, answers: [] });
    saves.get(key).answers.push({ student, version, digest, stamp });
  }
  return [...saves.values()];
}

function holdsWanted() {
  if (!queue.isActive && !shown.waiting) return {};
  for (const student of queue.left) {
    const answer = queue.answers.get(student);
    if (answer?.holder === start.marker && !queue.unsaved.has(student)) answer.holder = "";
  }
  queue.left.clear();
  queue.isActive = false;
  const held = [...queue.answers.values()].filter((answer) => answer.holder === start.marker);
  // An answer that is only wished for may have been marked since, and then must not be held.
  const wished = shown.waiting?.students ?? [];
  return { at: [...shown.students], keep: [...wished, ...held.map((answer) => answer.student)] };
}

function takeUp(state, batch) {
  const latest = new Map(state.answers.map((answer) => [answer.student, answer]));
  for (const [student, own] of batch) takeReply(student, own, state.refused[student], latest);
  let hasShownChanged = false;
  for (const student of new Set([...queue.answers.keys(), ...latest.keys()])) {
    const [seen, now] = [queue.answers.get(student), latest.get(student)];
    if (seen && now) seen.holder = now.holder;
    // A change is always made on top of what the marker saw, so that it erases nothing unseen.
    if (queue.unsaved.has(student)) continue;
    if (shown.students.has(student) && !isAsSeen(seen, now)) {
      if (isTypingMark()) continue;
      hasShownChanged = true;
    }
    if (now) queue.answers.set(student, now);
    else queue.answers.delete(student);
  }
  const { rubric, comments, problem, is_team: isTeam } = state;
  Object.assign(queue, { rubric, comments, problem, isTeam });
  if (hasShownChanged) {
    regroupShown();
    pauseKeys("This answer or its mark has just been changed elsewhere.");
  }
}

function takeReply(student, sent, refusal, latest) {
  const own = queue.unsaved.get(student);
  sent.isSent = true;
  if (own) own.refusal = refusal && { ...refusal, latest: latest.get(student) };
  if (refusal) return;
  queue.answers.set(student, latest.get(student));
  if (own === sent) queue.unsaved.delete(student);
}

function isAsSeen(seen, now) {
  const isSameWork = now && (seen.digest === now.digest || seen.version === now.version);
  return isSameWork && seen.stamp === now.stamp && `${seen.apart}` === `${now.apart}`;
}

// A change to the rubric or to the kept comments. Each waits its turn. Gives whether it was saved.
let lastChange = Promise.resolve();

function change(path, body) {
  const send = async () => {
    const error = await ask(path, body).then(() => null, (refusal) => refusal);
    const what = path.endsWith("comment") ? "The kept comments are" : "The rubric is";
    if (error) showFailure("change", `${what} unchanged. ${error.message}`);
    await new Promise((resolve) => {
      line.listeners.push(resolve);
      exchangeSoon();
    });
    queue.changesUnderWay -= 1;
    draw();
    return !error;
  };
  queue.changesUnderWay += 1;
  clearFailure("change");
  clearFailure("typed");
  draw();
  lastChange = lastChange.then(send);
  return lastChange;
}
