"use strict";
const atFirst = Number(document.currentScript.dataset.atFirst);
const total = Number(document.currentScript.dataset.total);
const byId = (id) => document.getElementById(id);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const hostsOf = (element) => element.dataset.hosts.toLowerCase().split(" ");

let limit = atFirst;
let index;
const packed = all("noscript");

function unpack(batches) {
  for (const batch of packed.splice(0, batches)) batch.outerHTML = batch.textContent;
}

function unpackInBackground() {
  unpack(1);
  if (packed.length > 0) setTimeout(unpackInBackground, 10);
}

// Built on first use, so that a large report opens quickly. A member is one host's finding within an entry.
function buildIndex() {
  unpack(packed.length);
  const textOf = (elements) => elements.map((each) => each.textContent).join(" ").toLowerCase();
  const entries = all("article").map((element) => {
    const group = element.querySelector(".members");
    const own = all("[data-hosts]", element);
    // The words of a folded entry are those of its first member alone.
    const shared = textOf(group ? all("h3 code, .label, .advice, .effect", element) : [element]);
    const words = group && !group.querySelector("p") ? textOf(all(".words", element)) : "";
    const members = own.map((member) => ({
      element: member,
      hosts: hostsOf(member),
      text: group ? `${shared} ${words} ${textOf([member])}` : shared,
    }));
    return { element, group, members, level: element.classList[0] };
  });
  return { entries, names: new Set(all("tr[data-hosts]").flatMap(hostsOf)) };
}

const FOLDED = /^(.*)\[([\d,-]+)\](.*)$/;

// Whether a list as the report prints it, such as ep[08-10,12], has that name.
function isIn(list, name) {
  const [, head, spans, tail] = FOLDED.exec(list);
  const digits = name.slice(head.length, name.length - tail.length);
  const number = Number(digits);
  return name === head + digits + tail && spans.split(",").some((span) => {
    const [first, last = first] = span.split("-");
    return number >= Number(first) && number <= Number(last) && digits === String(number).padStart(first.length, "0");
  });
}

// A whole name matches that host alone, even if it begins a longer one. Anything else is a part of a name, or a glob.
function hostTest(query) {
  const words = query.toLowerCase().replace(/\([\d,]+ hosts\)/g, "").match(/(?:\[[\d,-]+\]|[^\s,])+/g) || [];
  const terms = words.filter((word) => !FOLDED.test(word));
  const lists = words.filter((word) => FOLDED.test(word));
  const whole = new Set([...index.names].filter((name) => terms.includes(name) || lists.some((list) => isIn(list, name))));
  const patterns = terms.filter((term) => !whole.has(term)).map((term) => {
    const source = term.replace(/[^\w*]/g, "\\$&").replace(/\*+/g, ".*");
    return new RegExp(term.includes("*") ? `^${source}$` : source);
  });
  const matches = (host) => host === "" || whole.has(host) || patterns.some((pattern) => pattern.test(host));
  return (hosts) => words.length === 0 || hosts.some(matches);
}

function setHidden(element, hidden) {
  if (element.hidden !== hidden) element.hidden = hidden;
}

function showCount(matching) {
  const noun = total === 1 ? "entry" : "entries";
  const shown = (number) => number.toLocaleString("en");
  const whole = `${shown(total)} ${noun}`;
  const parts = [matching === total ? whole : `${shown(matching)} of ${whole} match`];
  if (matching > limit) parts.push(`the first ${limit} are shown`);
  byId("shown").textContent = parts.join("; ");
  byId("more").hidden = matching <= limit;
}

function applyFilters() {
  index ??= buildIndex();
  const levels = new Set(all(".levels input:checked").map((box) => box.value));
  const onHost = hostTest(byId("host").value);
  const words = byId("text").value.toLowerCase().split(/\s+/).filter(Boolean);
  let matching = 0;
  for (const { element, group, members, level } of index.entries) {
    const kept = members.map((member) => onHost(member.hosts) && words.every((word) => member.text.includes(word)));
    const matches = levels.has(level) && kept.includes(true);
    setHidden(element, !matches);
    if (!matches) continue;
    matching += 1;
    element.classList.toggle("later", matching > limit);
    if (group) {
      members.forEach((member, at) => setHidden(member.element, !kept[at]));
      group.open = kept.includes(false);
    }
  }
  showCount(matching);
}

function refilter() {
  limit = atFirst;
  applyFilters();
}

function filterByCell(event) {
  const row = event.target.closest("tr[data-hosts]");
  if (!row) return;
  const cell = event.target.closest("#map td");
  byId("host").value = row.dataset.hosts;
  // A symptom is shown under its cause, which may belong to another family.
  const family = cell && !cell.classList.contains("symptom") && all("#map thead th")[cell.cellIndex].textContent;
  byId("text").value = family ? `${family}.` : "";
  refilter();
  byId("findings").scrollIntoView();
}

async function copyCommand(event) {
  const button = event.target.closest(".fix button");
  if (!button) return;
  const command = button.previousElementSibling;
  try {
    await navigator.clipboard.writeText(command.textContent);
    button.textContent = "Copied";
  } catch {
    // Browsers offer no clipboard to a page that came over plain HTTP.
    getSelection().selectAllChildren(command);
    button.textContent = "Press Ctrl+C";
  }
  setTimeout(() => (button.textContent = "Copy"), 2000);
}

if (byId("filters")) {
  byId("filters").hidden = false;
  byId("filters").addEventListener("input", refilter);
  byId("reset").addEventListener("click", () => {
    all(".levels input").forEach((box) => (box.checked = true));
    byId("host").value = byId("text").value = "";
    refilter();
  });
  byId("more").addEventListener("click", () => {
    limit += 5 * atFirst;
    applyFilters();
  });
  byId("findings").addEventListener("click", copyCommand);
  for (const table of all(".grids table")) {
    table.classList.add("clickable");
    table.addEventListener("click", filterByCell);
  }
  showCount(total);
  addEventListener("load", () => setTimeout(unpackInBackground, 100));
  // On paper nothing is held back, so the count must not say so.
  addEventListener("beforeprint", () => {
    unpack(packed.length);
    byId("shown").textContent = byId("shown").textContent.split(";")[0];
  });
}

for (const button of all("button.rows")) {
  button.hidden = false;
  button.addEventListener("click", () => {
    all(".later", button.parentElement).forEach((row) => row.classList.remove("later"));
    button.remove();
  });
}
