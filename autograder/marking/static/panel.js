// The right-hand panel: the points, the rubric and the comments.
const ITEM_KEYS = [..."123456789"];
const COMMENT_KEYS = [..."qwerty"];

// Enter, or leaving the box, calls `take` with the number. Esc puts back what was there.
function pointsBox(box, take) {
  box.commit = () => {
    if (box.value === box.drawn) return true;
    try {
      take(readPoints(box), Number(box.drawn));
    } catch (error) {
      showFailure("typed", `Not saved. ${error.message}`);
      return false;
    }
    return true;
  };
  box.onblur = () => {
    // The window has lost the focus, and the marker may come back to finish the number.
    if (document.activeElement === box) return;
    if (!box.commit()) box.value = box.drawn;
    draw();
  };
}

// A box is never rewritten while the marker is in it.
function drawPoints(box, points) {
  if (document.activeElement !== box) box.value = box.drawn = `${points}`;
}

function takeTypedPoints(points) {
  if (points < 0 || points > start.most) throw new Error(`Give between 0 and ${start.most} points.`);
  $("points").drawn = $("points").value = `${points}`;
  givePoints(points);
}

function choice(onclick, ...extras) {
  const label = [element("kbd", {}), element("span", {})];
  const button = element("button", { className: "pick", onclick }, ...label);
  return element("div", { className: "choice" }, button, ...extras);
}

function drawChoice(row, text, isOn) {
  const button = row.firstChild;
  button.ariaPressed = isOn;
  if (row.text === text) return;
  row.text = text;
  // Backticks in an author's text mark code.
  const words = text.split("`").map((part, at) => (at % 2 ? element("code", {}, part) : part));
  button.lastChild.replaceChildren(...words);
}

function removeButton(title, path, body) {
  const onclick = () => change(path, body);
  return element("button", { className: "plain remove", title, ariaLabel: title, onclick }, "×");
}

function rubricRow(id) {
  const title = "Points for this item. A change moves everybody who has it.";
  const box = element("input", { className: "points", inputMode: "decimal", title, ariaLabel: title });
  pointsBox(box, (points, was) => {
    box.drawn = box.value = `${points}`;
    change("item-points", { item: id, points, was });
  });
  return choice(() => toggleItem({ id }), removeButton("Remove", "remove-item", { item: id }), box);
}

function commentRow(text) {
  const remove = removeButton("Stop offering this comment", "remove-comment", { text });
  return choice(() => toggleComment(text), remove);
}

// A row keeps its element, its place and its key while the page is open, whoever changes the list.
function rowsFor(list, ids, keys, makeRow) {
  list.rows ??= new Map();
  const taken = [...list.rows.values()].map((row) => row.key);
  const spare = keys.filter((key) => !taken.includes(key));
  for (const [id, row] of list.rows) {
    if (ids.includes(id)) continue;
    list.rows.delete(id);
    row.remove();
  }
  for (const id of ids.filter((each) => !list.rows.has(each))) {
    const row = Object.assign(makeRow(id), { key: spare.shift() });
    Object.assign(row.querySelector("kbd"), { textContent: row.key, hidden: !row.key });
    list.rows.set(id, row);
    list.append(row);
  }
  return list.rows;
}

function drawRubric(mark) {
  const rows = rowsFor($("rubric"), queue.rubric.map((item) => item.id), ITEM_KEYS, rubricRow);
  for (const item of queue.rubric) {
    const row = rows.get(item.id);
    const range = item.range ? ` (${item.range.join(" to ")})` : "";
    drawChoice(row, item.text + range, mark.items.includes(item.id));
    row.querySelector(".remove").hidden = item.in_master;
    if (!queue.changesUnderWay || !row.lastChild.drawn) drawPoints(row.lastChild, item.points);
  }
}

function standingOf(answer, mark) {
  if (queue.unsaved.get(answer.student)?.refusal) return "Not saved";
  if (answer.changed && mark.done) return `Was ${scoreOf(mark)}`;
  if (!isMarked(answer)) return "Unmarked";
  const by = answer.author && answer.author !== start.marker ? ` by ${answer.author}` : "";
  if (!mark.adjustment || !queue.rubric.length) return `Marked${by}`;
  return `Marked${by}, ${mark.adjustment > 0 ? "+" : ""}${mark.adjustment} typed`;
}

function drawPanel() {
  const [answer, mark] = [firstShown(), currentMark()];
  $("panel").inert = Boolean(shown.waiting) || !answer;
  drawRubric(mark);
  const rows = rowsFor($("comments"), queue.comments, COMMENT_KEYS, commentRow);
  for (const [text, row] of rows) drawChoice(row, text, hasLines(mark.comment, text));
  if ($("comment").value !== mark.comment) $("comment").value = mark.comment;
  drawPoints($("points"), answer && isMarked(answer) ? scoreOf(mark) : "");
  const standing = answer ? standingOf(answer, mark) : "Unmarked";
  $("standing").textContent = standing;
  $("standing").className = standing.startsWith("Marked") ? "pill full" : "pill";
}

// The form is emptied at once, so a second click has nothing to send.
async function addItem(event) {
  event.preventDefault();
  const { text, points } = event.target;
  const typed = [text.value, points.value];
  let item;
  try {
    item = { text: text.value, points: readPoints(points) };
  } catch (error) {
    return showFailure("typed", `Not saved. ${error.message}`);
  }
  $("answer").focus();
  event.target.reset();
  $("adding").open = false;
  if ((await change("add-item", item)) || text.value) return;
  [text.value, points.value] = typed;
  $("adding").open = true;
}
