// Overrides and the choice of a version, on the page of one student's whole notebook.
async function saveAndReload(path, change) {
  try {
    await ask(path, change);
    location.reload();
  } catch (error) {
    const latest = { "Show the latest": () => location.reload() };
    showFailure(error.message, error.isConflict ? latest : undefined);
  }
}

for (const form of document.querySelectorAll("form.override")) {
  form.onsubmit = (event) => {
    event.preventDefault();
    saveAndReload("override", {
      question: form.dataset.question,
      revision: Number(form.dataset.revision),
      score: event.submitter.name === "remove" ? null : form.score.valueAsNumber,
      reason: form.reason.value,
    });
  };
}

for (const button of document.querySelectorAll("button[data-version]")) {
  button.onclick = () => saveAndReload("version", { version: Number(button.dataset.version) });
}
