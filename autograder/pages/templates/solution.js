// Draws the Plotly figures, and gets the page ready for paper.
const PAPER_WIDTH = 660; // In pixels, inside the margins of A4 or Letter.

// A browser prints WebGL blank, so each figure gets a still copy to print in its place.
async function draw(holder) {
  const { data, layout = {}, frames } = JSON.parse(holder.firstElementChild.textContent);
  delete layout.width;
  const plot = holder.appendChild(document.createElement("div"));
  await Plotly.newPlot(plot, { data, layout, frames, config: { responsive: true } });
  const still = new Image();
  still.alt = "A figure";
  still.src = await Plotly.toImage(plot, { width: 800, height: plot.offsetHeight, scale: 2 });
  holder.append(still);
}

// A formula or a table cannot wrap, and paper cannot scroll.
function shrinkToFit(element) {
  element.style.width = "min-content";
  const width = element.scrollWidth;
  element.style.width = "";
  if (width > PAPER_WIDTH) {
    element.classList.add("too-wide");
    element.style.setProperty("--fit", PAPER_WIDTH / width);
  }
}

document.querySelectorAll("math, table").forEach(shrinkToFit);
document.querySelectorAll(".plotly-figure").forEach(draw);

// Folded hints are printed open.
addEventListener("beforeprint", () => {
  for (const folded of document.querySelectorAll("details")) folded.open = true;
});
