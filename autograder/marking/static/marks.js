// What each key and button does to the mark on the screen.
const NO_MARK = { items: [], band_points: null, adjustment: 0, comment: "", done: false };

const tidy = (number) => Number(number.toFixed(4));
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const chosenItems = (mark) => queue.rubric.filter((item) => mark.items.includes(item.id));
const currentMark = () => ({ ...NO_MARK, ...firstShown()?.mark });

// For display before the save returns. The score that counts is the gradebook's.
function scoreOf(mark) {
  const worthOf = ({ range, points }) =>
    range && mark.band_points !== null ? mark.band_points : points;
  const worth = sum(chosenItems(mark).map(worthOf));
  return tidy(Math.min(Math.max(worth + mark.adjustment, 0), start.most));
}

const edits = [];
const stateOf = ({ mark, changed, digest }) => ({ mark, changed, digest });
const isSame = (one, other) => JSON.stringify(stateOf(one)) === JSON.stringify(stateOf(other));

// Only a decision settles an answer that a resubmission changed. A comment does not.
function edit(changes, isTyping = false) {
  const before = firstShown();
  if (!before || shown.isUnreadable) return pauseKeys("There is no answer to mark here.");
  const mark = { ...currentMark(), ...changes };
  // An item that has since been removed cannot be saved.
  mark.items = chosenItems(mark).map((item) => item.id);
  const isEmpty = !(mark.done || mark.comment || mark.items.length);
  const changed = before.changed && !("done" in changes) && !isEmpty;
  const after = { ...before, mark: isEmpty ? null : mark, changed };
  const last = edits.at(-1);
  // A run of typing is undone as one edit.
  if (isTyping && last?.isTyping && last.students === shown.students) last.after = after;
  else edits.push({ students: shown.students, before, after, isTyping });
  save(shown.students, after.mark, after.changed);
}

function undo() {
  if (!edits.length) return;
  const { students, before, after } = edits.pop();
  const untouched = [...students].filter((each) => answerOf(each) && isSame(answerOf(each), after));
  if (untouched.length) {
    show(untouched);
    save(untouched, before.mark, before.changed);
  } else {
    moveTo(() => groupOf(before.student));
    showFailure("typed", "That mark or its answer has changed since, so it was not undone.");
  }
}

function decide(items, more = {}) {
  edit({ items, band_points: null, adjustment: 0, done: true, ...more });
}

function toggleItem(item) {
  const { items, adjustment } = currentMark();
  const others = start.bands ? [] : items.filter((id) => id !== item.id);
  const isOn = firstShown() && isMarked(firstShown()) && items.includes(item.id);
  const now = isOn ? others : [...others, item.id];
  decide(now, { adjustment: start.bands ? 0 : adjustment, done: now.length > 0 });
}

function givePoints(points) {
  const chosen = chosenItems(currentMark());
  if (!start.bands) {
    const adjustment = tidy(points - sum(chosen.map((item) => item.points)));
    return decide(currentMark().items, { adjustment });
  }
  const holds = ({ range, points: own }) =>
    range ? range[0] <= points && points <= range[1] : own === points;
  const band = [...chosen, ...queue.rubric].find(holds);
  if (band) decide([band.id], { band_points: band.range ? points : null });
  else decide([], { adjustment: points });
}

// The band that is worth just this, as if by its own key, so that the mark moves with the band.
function giveBand(points) {
  const band = queue.rubric.find((item) => item.points === points);
  if (band) decide([band.id]);
  else givePoints(points);
}

function giveFull() {
  if (start.bands) return giveBand(start.most);
  const earned = queue.rubric.filter((item) => item.in_master && item.points > 0);
  const adjustment = Math.max(tidy(start.most - sum(earned.map((item) => item.points))), 0);
  decide(earned.map((item) => item.id), { adjustment });
}

function giveZero() {
  if (start.bands) giveBand(0);
  else decide([]);
}

// A comment that the marker has already written stays.
function giveSameAs({ mark }) {
  edit({ ...mark, comment: currentMark().comment || mark.comment });
}

// A kept comment is applied when it stands in the comment on lines of its own.
const hasLines = (comment, text) => `\n${comment}\n`.includes(`\n${text}\n`);
const withoutLines = (comment, text) => `\n${comment}\n`.replace(`\n${text}\n`, "\n").trim();

function toggleComment(text) {
  const { comment } = currentMark();
  const added = `${comment.trim()}\n${text}`.trim();
  edit({ comment: hasLines(comment, text) ? withoutLines(comment, text) : added });
}

function keepComment() {
  const text = queue.comments.reduce(withoutLines, $("comment").value.trim());
  if (text) change("add-comment", { text });
}
