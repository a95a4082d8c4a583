"use strict";
const atFirst = Number(document.currentScript.dataset.atFirst);
const total = Number(document.currentScript.dataset.total);
const machines = new Map(Object.entries(JSON.parse(document.currentScript.dataset.machines)));
const byId = (id) => document.getElementById(id);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const wordsIn = (text) => (text ?? "").toLowerCase().split(/\s+/).filter(Boolean);
const FIELDS = ["host", "family", "text"];

let limit = atFirst;
let index;
const packed = all("noscript");

function unpack(batches) {
  for (const batch of packed.splice(0, batches)) batch.outerHTML = batch.textContent;
  all(".command button[hidden]").forEach((button) => (button.hidden = false));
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
    // The words of a folded entry are those of its first member alone.
    const shared = textOf(group ? all("h3 code, .label, .advice, .fix code, .effect", element) : [element]);
    const words = group && !group.querySelector("p") ? textOf(all(".words", element)) : "";
    const members = all("[data-hosts]", element).map((member) => ({
      element: member,
      hosts: wordsIn(member.dataset.hosts),
      families: wordsIn(member.dataset.families),
      symptoms: wordsIn(member.dataset.symptoms).map((place) => place.split(/\/(.*)/)),
      texts: group ? [shared, words, textOf([member]), member.dataset.command?.toLowerCase() ?? ""] : [shared],
    }));
    const fix = group && element.querySelector(".fix code");
    return { element, group, members, fix, command: fix?.textContent, level: element.classList[0] };
  });
  const hosts = all("#map tr[data-hosts]").flatMap((row) => wordsIn(row.dataset.hosts));
  return { entries, names: new Set(hosts.flatMap(namesOf)) };
}

// Its name in the inventory and in the pool, each with and without the domain.
function namesOf(host) {
  const names = [host, machines.get(host) ?? host];
  return [...names, ...names.filter((name) => !/^[\d.]+$/.test(name)).map((name) => name.split(".")[0])];
}

const LIST = /^(.*)\[([\d,:-]+)\](.*)$/;

// Whether a list such as ep[08-10,12] or ep[1:3] has that name.
function isIn(list, name) {
  const [, head, spans, tail] = LIST.exec(list);
  const digits = name.slice(head.length, name.length - tail.length);
  const number = Number(digits);
  return name === head + digits + tail && spans.split(",").some((span) => {
    const [first, last = first] = span.split(/[:-]/);
    return number >= Number(first) && number <= Number(last) && digits === String(number).padStart(first.length, "0");
  });
}

// A whole name matches that host alone, even if it begins a longer one. Any other word may be a part of a name.
function nameTest(term, isWhole = index.names.has(term)) {
  if (LIST.test(term)) return (name) => isIn(term, name);
  const source = term.replace(/[^\w*?]/g, "\\$&").replace(/\*+/g, ".*").replace(/\?/g, ".");
  const pattern = new RegExp(isWhole || /[*?]/.test(term) ? `^${source}$` : source);
  return (name) => pattern.test(name);
}

function hostTest(query) {
  const terms = query.toLowerCase().replace(/\([\d,]+ hosts\)/g, "").match(/(?:\[[\d,:-]+\]|[^\s,;])+/g) || [];
  const tests = terms.map((term) => nameTest(term));
  // ep1.example.org also means a host that is known only as ep1.
  const shortTests = terms.filter((term) => /^[^.]*[a-z][^.]*\./.test(term)).map((term) => nameTest(term.split(".")[0], true));
  return (host) =>
    terms.length === 0 || namesOf(host).some((name) => tests.some((test) => test(name))) ||
    (!host.includes(".") && !machines.has(host) && shortTests.some((test) => test(host)));
}

// One command for these hosts. Names that need quotes keep a command each.
function commandFor(members) {
  const commands = members.map((member) => member.element.dataset.command);
  const options = [/( --limit )([\w.,-]+)(?= )/, /( -e medic_findings=)(\w+)/];
  if (!commands.every((command) => options[0].test(command))) return commands.join("\n");
  return options.reduce((joined, option) => {
    const values = new Set(commands.flatMap((command) => option.exec(command)?.[2].split(",") ?? []));
    return joined.replace(option, (_, name) => name + [...values].join(","));
  }, commands[0]);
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
  const family = byId("family").value;
  const words = wordsIn(byId("text").value);
  // An empty list stands for all hosts, or all families. A symptom is shown under its cause.
  const isThere = (hosts, families) =>
    (hosts.length === 0 || hosts.some(onHost)) && (!family || families.length === 0 || families.includes(family));
  const isKept = (member) =>
    (isThere(member.hosts, member.families) || member.symptoms.some(([own, host]) => isThere([host], [own]))) &&
    words.every((word) => member.texts.some((text) => text.includes(word)));
  let matching = 0;
  for (const { element, group, members, level, fix, command } of index.entries) {
    const kept = new Set(members.filter(isKept));
    const matches = levels.has(level) && kept.size > 0;
    setHidden(element, !matches);
    if (!matches) continue;
    matching += 1;
    element.classList.toggle("later", matching > limit);
    if (group) {
      members.forEach((member) => setHidden(member.element, !kept.has(member)));
      group.open = kept.size < members.length;
      if (fix) fix.textContent = group.open ? commandFor([...kept]) : command;
    }
  }
  showCount(matching);
}

// The address holds the filters, so that it can be sent on.
function addressOfView() {
  const hidden = all(".levels input:not(:checked)").map((box) => box.value).join(",");
  const values = [...FIELDS.map((field) => [field, byId(field).value]), ["hide", hidden]];
  return new URLSearchParams(values.filter(([, value]) => value)).toString();
}

function setFilters(view) {
  for (const field of FIELDS) byId(field).value = view.get(field) ?? "";
  all(".levels input").forEach((box) => (box.checked = !(view.get("hide") ?? "").split(",").includes(box.value)));
}

function refilter() {
  limit = atFirst;
  applyFilters();
  const address = addressOfView();
  byId("view").hidden = !address;
  byId("view").href = `#${address}`;
}

function filterByHand() {
  refilter();
  history.replaceState(null, "", `#${addressOfView() || "findings"}`);
}

function reveal(target) {
  const entry = target.closest("article");
  if (target.closest("[hidden]")) {
    setFilters(new URLSearchParams());
    refilter();
  }
  entry?.classList.remove("later");
  for (let part = target.closest("details"); part; part = part.parentElement.closest("details")) part.open = true;
  if (entry || target.matches("dt")) target.classList.add("linked");
  target.scrollIntoView();
}

function followAddress() {
  const address = location.hash.slice(1);
  all(".linked").forEach((element) => element.classList.remove("linked"));
  if (address.includes("=") && byId("filters")) {
    setFilters(new URLSearchParams(address));
    refilter();
    byId("findings").scrollIntoView();
    byId("shown").focus({ preventScroll: true });
  } else if (address) {
    if (!byId(address)) unpack(packed.length);
    if (byId(address)) reveal(byId(address));
  }
}

async function copyCommand(event) {
  const button = event.target.closest(".command button");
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
  byId("filters").addEventListener("input", filterByHand);
  byId("reset").addEventListener("click", () => {
    setFilters(new URLSearchParams());
    filterByHand();
  });
  byId("more").addEventListener("click", () => {
    limit += 5 * atFirst;
    applyFilters();
  });
  showCount(total);
  addEventListener("load", () => setTimeout(unpackInBackground, 100));
}

for (const button of all("button.rows")) {
  button.hidden = false;
  button.addEventListener("click", () => {
    all(".later", button.parentElement).forEach((row) => row.classList.remove("later"));
    button.parentElement.focus();
    button.remove();
  });
}

// On paper nothing is held back, so the count must not say so.
addEventListener("beforeprint", () => {
  unpack(packed.length);
  all("#pools details").forEach((part) => (part.open = true));
  if (byId("shown")) byId("shown").textContent = byId("shown").textContent.split(";")[0];
});
addEventListener("click", (event) => {
  copyCommand(event);
  // A browser sends no hashchange for a link to where it is already.
  if (event.target.closest("a")?.hash === location.hash) followAddress();
});
addEventListener("hashchange", followAddress);
unpack(0);
followAddress();
