"use strict";
// The address holds all that is shown: its query is the view, and its fragment names a result.
const results = document.getElementById("results");
const form = document.getElementById("filters");
const views = document.getElementById("views");
const orderBar = document.getElementById("orders");
const all = (within, selector) => [...within.querySelectorAll(selector)];

const messages = all(results, ".message").map((element) => ({
  element,
  details: element.querySelector("details"),
  date: element.dataset.date,
  oneSided: "loneSide" in element.dataset,
  topic: element.querySelector(".subject").textContent.toLowerCase().replace(/^((re|fwd?): *)+/, ""),
  words: element.querySelector(".about").textContent.toLowerCase(),
  comparisons: all(element, ".comparison").map((element) => ({
    element,
    number: element.dataset.number,
    outcome: element.dataset.outcome,
    effect: element.dataset.effect,
    ratio: Number(element.dataset.ratio),
    rank: Number(element.dataset.rank),
  })),
}));
const messageOf = new Map(messages.map((message) => [message.element, message]));

// Filtering and ordering

const noLead = { rank: Number.MAX_SAFE_INTEGER, ratio: 0 };
const byAttention = (a, b) => a.rank - b.rank || b.ratio - a.ratio;
const byRatio = (a, b) => a.ratio - b.ratio;

// Each order is ascending. A message is ordered by the comparison that its row shows.
const orders = {
  date: (a, b) => a.date.localeCompare(b.date),
  subject: (a, b) => a.topic.localeCompare(b.topic),
  outcome: (a, b) => byAttention(a.lead, b.lead),
  ratio: (a, b) => byRatio(a.lead, b.lead),
};
const startsDescending = ["date", "ratio"];
let order = { key: "date", descending: true };

function wantsMessage(message, filter) {
  const day = message.date.slice(0, 10);
  if ((filter.since || filter.until) && !day) return false;
  if (day < filter.since || (filter.until && day > filter.until)) return false;
  return filter.subject.toLowerCase().split(/\s+/).every((word) => message.words.includes(word));
}

function wantsComparison(comparison, filter) {
  return (comparison.outcome !== "doubtful" || Boolean(filter.doubtful)) &&
    (!filter.outcome || comparison.outcome === filter.outcome) &&
    (!filter.effect || comparison.effect === filter.effect) &&
    comparison.ratio >= Number(filter.ratio);
}

// Of the comparisons that pass the filter, the row shows the one that matters most to the order.
// A doubtful one leads only where no sure one passes.
function showLead(message, wanted) {
  const before = order.key === "ratio" ? (a, b) => byRatio(b, a) : byAttention;
  const sure = wanted.filter((each) => each.outcome !== "doubtful");
  const lead = (sure.length ? sure : wanted).reduce((best, next) => (before(next, best) < 0 ? next : best));
  if (lead === message.lead) return;
  message.lead = lead;
  for (const part of [".verdict", ".name", ".ratio", ".pdf"]) {
    message.element.querySelector(part)?.replaceWith(lead.element.querySelector(part).cloneNode(true));
  }
  message.element.querySelector(".pair").textContent = lead.element.dataset.pair;
}

// narrow hides what the filter leaves out of a message, and tells whether anything is left.
function narrow(message, filter) {
  if (!wantsMessage(message, filter)) return false;
  const total = message.comparisons.length;
  if (!total) {
    message.lead = noLead;
    return wantsComparison({ outcome: message.oneSided ? "one-sided" : "", ratio: 0 }, filter);
  }
  const wanted = message.comparisons.filter((each) => wantsComparison(each, filter));
  if (!wanted.length) return false;
  showLead(message, wanted);
  const numbers = new Set(wanted.map((each) => each.number));
  for (const each of message.comparisons) each.element.hidden = !numbers.has(each.number);
  for (const note of all(message.details, "[data-for]")) note.hidden = !note.dataset.for.split(" ").some((number) => numbers.has(number));
  for (const group of all(message.details, ".group")) {
    group.hidden = !group.querySelector(".comparison:not([hidden])");
    for (const doubt of all(group, ".doubt")) doubt.hidden = !group.querySelector(".comparison[data-doubtful]:not([hidden])");
  }
  message.details.querySelector(".count").textContent =
    (wanted.length < total ? wanted.length + " of " : "") + total + (total === 1 ? " comparison" : " comparisons");
  return true;
}

// Rows move only if they must: one that moves between press and release loses the click.
function arrange(shown) {
  const placed = all(results, ".message:not([hidden])");
  if (shown.some((message, i) => message.element !== placed[i])) {
    for (const message of shown) results.append(message.element);
  }
}

function render() {
  const filter = Object.fromEntries(new FormData(form));
  for (const message of messages) message.element.hidden = !narrow(message, filter);
  const shown = messages.filter((message) => !message.element.hidden);
  arrange(shown.sort((a, b) => (order.descending ? -1 : 1) * orders[order.key](a, b)));
  for (const button of orderBar.children) {
    button.dataset.direction = button.dataset.order !== order.key ? "" : order.descending ? "descending" : "ascending";
  }
  for (const link of views.children) link.ariaCurrent = link.search === location.search ? "true" : null;
  document.getElementById("shown").value = "Showing " + shown.length + " of " + messages.length + " messages.";
}

// A comparison's own lines

const mostLines = 8;

function create(tag, className, text) {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

// linesBy maps each series to the lines of a group that list it in the given attribute.
function linesBy(group, attribute) {
  const lines = new Map();
  for (const line of all(group, ".sources [data-line][data-" + attribute + "]")) {
    for (const series of new Set(line.dataset[attribute].split(" "))) {
      if (!lines.has(series)) lines.set(series, []);
      lines.get(series).push(line);
    }
  }
  return lines;
}

// copyLine keeps only the marks of the series that roles names.
function copyLine(line, roles) {
  const copy = line.cloneNode(true);
  for (const mark of all(copy, "mark")) {
    const series = mark.dataset.of.split(" ").find((each) => roles.has(each));
    if (series) mark.classList.add(roles.get(series));
    else mark.replaceWith(mark.textContent);
  }
  return copy;
}

function ownLines(comparison, figures, headings) {
  const roles = new Map(all(comparison, ".side").map((side) => [side.dataset.series, side.classList[1]]));
  const sides = [...roles.keys()];
  const own = new Set(sides.flatMap((series) => figures.get(series)?.slice(0, mostLines) ?? []));
  const lines = [...new Set([...own, ...sides.flatMap((series) => headings.get(series) ?? [])])];
  lines.sort((a, b) => (a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1));
  const box = create("div", "own", "");
  for (const [source, its] of Map.groupBy(lines, (line) => line.parentElement)) {
    if (source.dataset.file) box.append(create("p", "file", "In " + source.dataset.file + ":"));
    box.appendChild(create("div", "lines", "")).append(...its.map((line, i) => {
      const copy = copyLine(line, roles);
      copy.className = own.has(line) ? "" : "heading";
      copy.classList.toggle("gap", i > 0 && line.dataset.line - its[i - 1].dataset.line > 2);
      return copy;
    }));
  }
  if (sides.some((series) => figures.get(series)?.length > mostLines)) {
    box.append(create("p", "file", "Only the first " + mostLines + " lines of each side; the rest are under Source lines in context."));
  }
  if (sides.some((series) => !figures.has(series))) box.append(create("p", "file", "Not all of its lines are on this page."));
  return box;
}

// The lines are copied when a message is first opened, so the file holds each only once.
function expand(message) {
  message.details.open = true;
  if (message.details.querySelector(".own")) return;
  for (const group of all(message.details, ".group")) {
    const figures = linesBy(group, "of"), headings = linesBy(group, "heads");
    for (const comparison of all(group, ".comparison")) comparison.firstChild.after(ownLines(comparison, figures, headings));
  }
}

// The address

function readView() {
  const query = new URLSearchParams(location.search);
  for (const field of form.elements) {
    if (field.type === "checkbox") field.checked = query.has(field.name);
    else field.value = query.get(field.name) ?? "";
    // A choice that the list lacks leaves none selected.
    if (field.selectedIndex < 0) field.value = "";
  }
  const key = query.get("order")?.replace(/^-/, "");
  order = Object.hasOwn(orders, key) ? { key, descending: query.get("order") !== key } : { key: "date", descending: true };
  render();
}

function viewAddress() {
  const query = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
  const name = (order.descending ? "-" : "") + order.key;
  if (name !== "-date") query.set("order", name);
  return Object.assign(new URL(location), { search: query, hash: "" });
}

// The history also remembers which messages are open, for a reload or the way back from a PDF.
const state = () => ({ open: messages.filter((message) => message.details.open).map((message) => message.element.id) });

// typingIn is the field that made the last entry in the history: one entry will do for a word.
let typingIn = null;

function saveView(field) {
  history[field && field === typingIn ? "replaceState" : "pushState"](state(), "", viewAddress());
  typingIn = field;
  render();
}

// showTarget opens the result that the address names, and widens a view that hides it.
function showTarget() {
  const id = location.hash.slice(1);
  const target = document.getElementById(id) ?? document.getElementById(id.split("-")[0]);
  const message = messageOf.get(target?.closest(".message"));
  if (!message) return null;
  if (target.closest("[hidden]")) {
    history.replaceState(history.state, "", ("doubtful" in target.dataset ? "?doubtful=on" : "?") + location.hash);
    readView();
  }
  expand(message);
  return target;
}

function followAddress() {
  typingIn = null;
  readView();
  const visited = history.state;
  if (visited) {
    for (const message of messages) {
      if (visited.open.includes(message.element.id)) expand(message);
      else message.details.open = false;
    }
  }
  const target = showTarget();
  if (visited) return;
  target?.scrollIntoView();
  history.replaceState(state(), "");
}

// Events

// A field's change event comes as it loses the focus, in the middle of a click; its input event does not.
document.addEventListener("input", ({ target }) => saveView(target.matches("select, [type=checkbox]") ? null : target));
form.addEventListener("submit", (event) => event.preventDefault());
orderBar.addEventListener("click", ({ target }) => {
  const key = target.dataset.order;
  if (!key) return;
  order = { key, descending: key === order.key ? !order.descending : startsDescending.includes(key) };
  saveView(null);
  // The buttons stay in sight far down the list, but a new order is read from its top.
  if (results.getBoundingClientRect().top < 0) results.scrollIntoView();
});
views.addEventListener("click", (event) => {
  if (!event.target.href || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  history.pushState(state(), "", event.target.href);
  followAddress();
});
results.addEventListener("toggle", ({ target }) => {
  const message = messageOf.get(target.parentElement);
  if (!message) return;
  if (target.open) expand(message);
  history.replaceState(state(), "");
}, true);
results.addEventListener("click", async ({ target }) => {
  if (!target.matches(".copy")) return;
  await navigator.clipboard.writeText(target.previousElementSibling.textContent);
  target.textContent = "Copied";
  target.addEventListener("blur", () => (target.textContent = "Copy"), { once: true });
});
addEventListener("popstate", followAddress);

// A page from plain http has no clipboard. There, one click selects the Message-ID.
for (const button of all(results, ".copy")) button.hidden = !navigator.clipboard;
form.hidden = views.hidden = orderBar.hidden = false;
followAddress();
