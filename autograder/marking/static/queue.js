// One question's answers and marks, and keeping them in step with the gradebook.
const start = JSON.parse($("start").textContent);
const NO_MARK = { items: [], band_points: null, adjustment: 0, comment: "", done: false };

const membersOf = (group) => Object.keys(group.revisions);
const isMarked = (group) => Boolean(group.mark?.done) && !group.changed;

const queue = {
  ...start.state,
  at: 0,
  unsaved: new Set(),
  isSending: false,
  // The group whose save failed. The marker stays with it until it is settled.
  failed: null,

  get current() {
    return this.groups[this.at];
  },

  save(group, mark) {
    Object.assign(group, { mark, changed: false });
    this.unsaved.add(group);
    this.send();
  },

  // One request at a time, because each names the revisions that the one before it left.
  async send() {
    if (this.isSending) return draw();
    this.isSending = true;
    for (const group of this.unsaved) {
      const { revisions, mark } = group;
      draw();
      try {
        await ask("marks", { revisions, mark });
      } catch (error) {
        this.fail(group, error);
        break;
      }
      for (const member of membersOf(group)) revisions[member] += 1;
      this.unsaved.delete(group);
      if (group.mark !== mark) this.unsaved.add(group);
      if (this.failed === group) [this.failed, $("failure").hidden] = [null, true];
    }
    this.isSending = false;
    draw();
  },

  fail(group, error) {
    this.failed = group;
    go(this.groups.indexOf(group));
    const reload = () => {
      this.unsaved.delete(group);
      location.reload();
    };
    const choices = error.isConflict
      ? { "Show the latest": reload, "Keep my mark": () => this.insist(group, reload) }
      : { "Try again": () => this.send(), "Drop my change": reload };
    showFailure(error.message, choices);
  },

  async insist(group, reload) {
    try {
      const theirs = await latest();
      const members = membersOf(group);
      if (members.some((member) => theirs.of[member]?.digest !== group.digest)) {
        return showFailure("The answer itself has changed.", { "Show the new answer": reload });
      }
      for (const member of members) group.revisions[member] = theirs.of[member].revisions[member];
      this.send();
    } catch (error) {
      this.fail(group, error);
    }
  },

  // Takes up what other tabs have done, except to the answer on the screen: a mark given on top
  // of one that the marker has not seen must meet a conflict.
  async catchUp() {
    const theirs = await latest();
    const known = new Set(this.groups.flatMap(membersOf));
    this.hasNewAnswers = Object.keys(theirs.of).some((member) => !known.has(member));
    for (const group of this.groups) {
      const members = membersOf(group);
      const now = theirs.of[members[0]];
      if (now && now.digest !== group.digest) this.hasNewAnswers = true;
      const isIdle = group !== this.current && !this.unsaved.has(group);
      const isWhole = now?.digest === group.digest && members.every((m) => theirs.of[m] === now);
      if (isIdle && isWhole && members.every((m) => now.revisions[m] > group.revisions[m])) {
        Object.assign(group, { mark: now.mark, changed: now.changed });
        for (const member of members) group.revisions[member] = now.revisions[member];
      }
    }
    const { rubric, comments, problem } = theirs;
    Object.assign(this, { rubric, comments, problem });
    draw();
  },

  // A change to the rubric or to the kept comments. Returns whether it was saved.
  async change(path, body) {
    let isSaved = true;
    await ask(path, body).catch((error) => {
      isSaved = false;
      if (!this.failed) showFailure(error.message);
    });
    await this.catchUp().catch(() => {});
    return isSaved;
  },
};

// The gradebook's state, and in `of`, each student's group there.
async function latest() {
  const state = JSON.parse(await ask("state"));
  const pairs = state.groups.flatMap((group) => membersOf(group).map((member) => [member, group]));
  return { ...state, of: Object.fromEntries(pairs) };
}

addEventListener("beforeunload", (event) => queue.unsaved.size && event.preventDefault());
