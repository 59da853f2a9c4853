// What every page uses: requests, boxes for points, and the banner that says what was not saved.
const $ = (id) => document.getElementById(id);
const PATIENCE_MS = 15000;

// Strings become text, never markup.
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// A path below this page's own.
const addressOf = (path) => `${location.pathname}${path && "/"}${path}${location.search}`;

// With a body, it is a change.
async function ask(path, body) {
  const options = body ? { method: "POST", body: JSON.stringify(body) } : {};
  const silence = new Error("labkit mark does not answer. Is it still running?");
  let reply, text;
  try {
    reply = await fetch(addressOf(path), { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
    text = await reply.text();
  } catch {
    throw silence;
  }
  if (reply.ok) return text;
  // Our own refusals are plain text. Anything else is a proxy's page.
  if (!reply.headers.get("Content-Type")?.startsWith("text/plain")) throw silence;
  throw Object.assign(new Error(text), { isConflict: reply.status === 409 });
}

// A browser's own box for numbers drops what it does not expect, and so reads 0,5 as 5.
function readPoints(box) {
  const text = box.value.trim().replace(",", ".").replace("−", "-");
  if (/^[-+]?(\d+\.?\d*|\.\d+)$/.test(text)) return Number(text);
  throw new Error(`“${box.value}” is not a number of points.`);
}

// The banner has a line for each topic. `choices` maps a button's label to what it does.
const failures = new Map();

function showFailure(topic, text, choices = { Close: () => clearFailure(topic) }) {
  if (failures.get(topic)?.firstChild.textContent === text) return;
  const buttons = Object.entries(choices).map(([label, onclick]) =>
    element("button", { onclick }, label),
  );
  const banner = element("div", { className: "banner" }, element("span", {}, text), ...buttons);
  clearFailure(topic);
  failures.set(topic, banner);
  $("failure").append(banner);
}

function clearFailure(topic) {
  failures.get(topic)?.remove();
  failures.delete(topic);
}

function showLocalTimes() {
  const style = { dateStyle: "medium", timeStyle: "short" };
  for (const time of document.querySelectorAll("time")) {
    time.textContent = new Date(time.dateTime).toLocaleString("en-GB", style);
  }
}

showLocalTimes();

// The same page, at the same place.
$("names").onclick = () => {
  const query = new URLSearchParams(location.search);
  if (query.has("names")) query.delete("names");
  else query.set("names", 1);
  Object.assign($("names"), { search: query, hash: location.hash });
};
