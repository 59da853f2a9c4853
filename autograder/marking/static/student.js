// Overrides and the choice of a version, on the page of one student's whole notebook.
const partsOf = (page) => [...page.querySelectorAll("[data-part]")];
const drawn = new Map(partsOf(document).map((part) => [part.dataset.part, part.outerHTML]));

// Replaces the parts that have changed, except for any other form that the marker has open.
async function refresh(ownPart) {
  const page = new DOMParser().parseFromString(await ask(""), "text/html");
  const latest = new Map(partsOf(page).map((part) => [part.dataset.part, part]));
  for (const part of partsOf(document)) {
    const name = part.dataset.part;
    const now = latest.get(name);
    const isInUse = part.matches("details[open]");
    if (!now || (part !== ownPart && (isInUse || now.outerHTML === drawn.get(name)))) continue;
    drawn.set(name, now.outerHTML);
    part.replaceWith(now);
  }
  showLocalTimes();
}

async function saveFrom(part, path, makeChange) {
  const topic = part.dataset.part;
  if (part.inert) return;
  part.inert = true;
  try {
    await ask(path, makeChange());
    clearFailure(topic);
    await refresh(part).catch(() => location.reload());
  } catch (error) {
    const showLatest = () => refresh(part).then(() => clearFailure(topic));
    const choices = error.isConflict ? { "Show the latest": showLatest } : undefined;
    showFailure(topic, `Not saved. ${error.message}`, choices);
  }
  part.inert = false;
}

addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  saveFrom(form.closest("[data-part]"), "override", () => ({
    question: form.dataset.question,
    revision: Number(form.dataset.revision),
    score: event.submitter.name === "remove" ? null : readPoints(form.score),
    reason: form.reason.value,
  }));
});

addEventListener("click", ({ target }) => {
  if (!target.matches("button[data-version]")) return;
  const version = Number(target.dataset.version);
  saveFrom(target.closest("[data-part]"), "version", () => ({ version }));
});
