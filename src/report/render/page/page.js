// Renders the report from the JSON that html.rs embeds. Text is only ever added as text nodes.
"use strict";

const METHOD_PAGE_SIZE = 100;
const MAX_HEAT_MAP_OPCODES = 24;
const MAX_ADJACENT_OPCODES = 10;

const getElement = (id) => document.getElementById(id);
const readEmbeddedData = (name) => getElement(`data-${name}`).textContent;
const overview = JSON.parse(readEmbeddedData("overview"));
const strings = JSON.parse(readEmbeddedData("strings"));
const methods = JSON.parse(readEmbeddedData("methods")).map(
  ([name, status, cssClass, tier, runShare, compileNs, codeBytes, attemptCount, invalidationCount], index) => ({
    index, name, status: strings[status], cssClass: strings[cssClass], tier: strings[tier] ?? null,
    runShare, compileNs, codeBytes, attemptCount, invalidationCount,
  }),
);

// Formatting and DOM helpers

function createElement(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value);
  }
  for (const child of children.flat()) if (child !== null) element.append(child);
  return element;
}

const createUnitFormatter = (factor, units) => (value) => {
  if (value === null) return "";
  let unitIndex = 0;
  for (; value >= factor - 0.5 && unitIndex + 1 < units.length; unitIndex++) value /= factor;
  const decimals = unitIndex === 0 || value >= 99.95 ? 0 : value >= 9.995 ? 1 : 2;
  return `${value.toFixed(decimals)} ${units[unitIndex]}`;
};
const formatTime = createUnitFormatter(1000, ["ns", "µs", "ms", "s"]);
const formatSize = createUnitFormatter(1024, ["B", "KiB", "MiB", "GiB"]);
const formatPercent = (share) => (share === null ? "" : `${(share * 100).toFixed(1)}%`);
const formatCount = (count) => count.toLocaleString("en");
const pluralize = (count, noun) => `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
const sumValues = (values) => values.reduce((a, b) => a + b, 0);
const createCaption = (text) => createElement("p", { class: "muted" }, text);
const createButton = (label, onclick) => createElement("button", { type: "button", onclick }, label);

function createBar(value, total, cssClass = "") {
  const share = formatPercent(total ? value / total : 0);
  const fill = createElement("span", { style: `--share: ${share}` });
  return createElement("div", { class: `bar ${cssClass}` }, fill, createElement("span", {}, share));
}

// A heading that starts with "<" marks a text column. Columns with only empty cells are omitted.
function createTable(headings, rows) {
  const usedColumns = [...headings.keys()].filter((i) => rows.some((row) => row[i] !== ""));
  const createRow = (tag, row) => createElement("tr", {},
    usedColumns.map((i) => createElement(tag, { class: headings[i][0] === "<" ? "text name" : "" }, row[i])));
  const head = createElement("thead", {}, createRow("th", headings.map((heading) => heading.replace("<", ""))));
  const body = createElement("tbody", {}, rows.map((row) => createRow("td", row)));
  return createElement("div", { class: "scroll" }, createElement("table", {}, head, body));
}

function createPhaseTable(phases, peakMemoryMethods = []) {
  const rows = phases.map(([depth, name, timeNs, selfNs, count, allocatedBytes, maxBytes, absMaxBytes], i) => [
    createElement("span", { style: `padding-left: ${depth}em; white-space: nowrap` }, strings[name]),
    createBar(timeNs, phases[0][2]), formatTime(timeNs), formatTime(selfNs), formatCount(count),
    formatSize(allocatedBytes), formatSize(maxBytes), formatSize(absMaxBytes),
    peakMemoryMethods[i] ? createElement("div", { class: "truncated", title: peakMemoryMethods[i] }, peakMemoryMethods[i]) : "",
  ]);
  return createTable(["<Phase", "Share", "Time", "Self", "Count", "Space", "Max", "Abs. max", "<Method"], rows);
}

const createFieldList = (fields) => createElement("dl", {},
  fields.flatMap(([label, text]) => [createElement("dt", {}, strings[label]), createElement("dd", {}, strings[text])]));

// The method table

const columns = [
  { title: "Method", key: "name", isText: true },
  { title: "Outcome", key: "status", isText: true },
  { title: "Tier", key: "tier", isText: true, formatValue: (tier) => tier ?? "" },
  { title: "Run time", key: "runShare", formatValue: formatPercent },
  { title: "Compile time", key: "compileNs", formatValue: formatTime },
  { title: "Code", key: "codeBytes", formatValue: formatSize },
  { title: "Attempts", key: "attemptCount", formatValue: formatCount },
  { title: "Invalidations", key: "invalidationCount", formatValue: formatCount },
].filter(({ key, formatValue }) => !formatValue || methods.some((method) => method[key] !== null));
const tableState = { sorted: methods.slice(), matches: [], renderedCount: 0, sortColumn: null, isDescending: false };
let detailLines;

function renderHistory(method) {
  detailLines ??= readEmbeddedData("details").split("\n");
  const [methodFields, attempts] = JSON.parse(detailLines[method.index]);
  return [
    createFieldList(methodFields),
    method.attemptCount === 0 ? createCaption(`No attempt to compile it was recorded: ${method.status}.`) : null,
    ...attempts.flatMap(([outcome, fields, phases, sites], i) => [
      createElement("h3", {}, `Attempt ${i + 1}: ${strings[outcome]}`),
      createFieldList(fields),
      phases && createPhaseTable(phases),
      sites.length ? createTable(["<Callee", "<Call site", "<Decision"], sites.map((site) => site.map((id) => strings[id]))) : null,
    ]),
  ];
}

function createMethodRow(method) {
  const toggle = createButton(method.name || "(no name)", () => {
    const wasExpanded = toggle.ariaExpanded === "true";
    toggle.setAttribute("aria-expanded", !wasExpanded);
    if (wasExpanded) row.nextSibling.remove();
    else row.after(createElement("tr", {}, createElement("td", { class: "history", colspan: columns.length }, renderHistory(method))));
  });
  toggle.setAttribute("aria-expanded", false);
  const row = createElement("tr", { class: "method" },
    createElement("td", { class: "text name" }, toggle),
    createElement("td", { class: `text dot ${method.cssClass}` }, method.status),
    columns.slice(2).map(({ key, isText, formatValue }) => createElement("td", { class: isText ? "text" : "" }, formatValue(method[key]))));
  return row;
}

function renderNextPage() {
  const { matches } = tableState;
  const page = matches.slice(tableState.renderedCount, tableState.renderedCount + METHOD_PAGE_SIZE);
  getElement("method-table").tBodies[0].append(...page.map(createMethodRow));
  tableState.renderedCount += page.length;
  getElement("more").hidden = tableState.renderedCount === matches.length;
  getElement("matches").textContent = `${formatCount(tableState.renderedCount)} of ${pluralize(matches.length, "method")}`;
}

// `pinnedMethod`, if given, becomes the first row.
function filterMethods(pinnedMethod) {
  const query = getElement("search").value.trim().toLowerCase();
  const matchesQuery = (text) => text.toLowerCase().includes(query);
  tableState.matches = tableState.sorted.filter(
    (method) => method !== pinnedMethod && (matchesQuery(method.name) || matchesQuery(method.status)));
  if (pinnedMethod) tableState.matches.unshift(pinnedMethod);
  tableState.renderedCount = 0;
  getElement("method-table").tBodies[0].replaceChildren();
  renderNextPage();
}

function sortMethods(column) {
  tableState.isDescending = column === tableState.sortColumn ? !tableState.isDescending : !column.isText;
  tableState.sortColumn = column;
  const sign = tableState.isDescending ? -1 : 1;
  const getKey = (method) => method[column.key] ?? (column.isText ? "" : -1);
  tableState.sorted.sort((a, b) => sign * (getKey(a) < getKey(b) ? -1 : getKey(a) > getKey(b) ? 1 : 0));
  for (const { heading } of columns) heading.removeAttribute("aria-sort");
  column.heading.setAttribute("aria-sort", tableState.isDescending ? "descending" : "ascending");
  filterMethods();
}

function expandMethod(index) {
  getElement("search").value = methods[index].name;
  filterMethods(methods[index]);
  const toggle = getElement("method-table").querySelector("tbody button");
  toggle.click();
  toggle.focus();
  getElement("methods").scrollIntoView();
}

// The sections. Each function returns whether its section has content.

function renderMethods() {
  for (const column of columns) {
    column.heading = createElement("th", { class: column.isText ? "text" : "" }, createButton(column.title, () => sortMethods(column)));
  }
  getElement("method-table").tHead.append(createElement("tr", {}, columns.map((column) => column.heading)));
  getElement("search").addEventListener("input", () => filterMethods());
  getElement("more").addEventListener("click", renderNextPage);
  sortMethods(columns.find((column) => !column.isText) ?? columns[0]);
  return methods.length > 0;
}

function getFindingCssClass({ kind, method_index: methodIndex }) {
  if (kind === "held_back") return methods[methodIndex].cssClass;
  if (kind === "abnormal_exit" || kind === "vm_event") return "refused";
  return kind === "hot_method" || kind === "host_time" ? "unknown" : "baseline";
}

function renderFindings(section) {
  const items = overview.findings.map((finding) => {
    const { method_index: methodIndex, message, notes } = finding;
    return createElement("li", { class: getFindingCssClass(finding) },
      methodIndex === null ? createElement("strong", {}, message) : createButton(message, () => expandMethod(methodIndex)),
      notes.map((note, i) => createElement("p", { class: i ? "muted" : "" }, note)));
  });
  if (!overview.findings.some(({ kind }) => kind === "held_back")) {
    section.append(createCaption("No method was held back by a recorded limit or policy."));
  }
  if (items.length > 0) {
    section.append(createCaption(`Ranked ${overview.ranking}. Choose one to open its method.`), createElement("ol", {}, items));
  }
  return true;
}

function renderOutcomes(section) {
  const rows = overview.outcomes.map(([name, cssClass, description, methodCount, runNs]) => [
    createElement("span", { class: `dot ${cssClass}`, title: description }, name),
    formatCount(methodCount), createBar(methodCount, methods.length, cssClass),
    overview.totalRunNs ? createBar(runNs, overview.totalRunNs, cssClass) : "",
  ]);
  section.append(
    createCaption("Each method counts once, under the outcome that decided its code."),
    createTable(["<Outcome", "Methods", "By count", "By run time"], rows));
  return rows.length > 0;
}

function renderVmTables(section) {
  const tables = overview.vmTables.map(({ headings, rows }) => createTable(headings, rows));
  section.append(createElement("div", { class: "columns" }, tables));
  return tables.length > 0;
}

function renderPhases(section) {
  section.append(createPhaseTable(overview.phases, overview.peakMemoryMethods));
  return overview.phases.length > 0;
}

function renderTimeline(section) {
  const slices = overview.timeline.map(([startNs, timeNs, run, thread, methodIndex, outcome, cssClass]) =>
    ({ startNs, timeNs, track: `${run} ${thread}`, methodIndex, outcome: strings[outcome], cssClass: strings[cssClass] }));
  if (slices.length === 0) return false;
  const trackRows = new Map();
  for (const slice of slices) {
    if (!trackRows.has(slice.track)) trackRows.set(slice.track, trackRows.size);
    slice.row = trackRows.get(slice.track);
  }
  const originNs = slices[0].startNs;
  const spanNs = slices.reduce((endNs, slice) => Math.max(endNs, slice.startNs + slice.timeNs), originNs + 1) - originNs;
  const canvas = section.querySelector("canvas");
  const rowHeight = Math.min(30, 360 / trackRows.size);
  canvas.style.height = `${rowHeight * trackRows.size}px`;
  const [startLabel, endLabel] = section.querySelectorAll(".axis span");
  startLabel.textContent = formatTime(originNs);
  endLabel.textContent = formatTime(originNs + spanNs);

  // Painted in ascending order of duration, so that the longest attempt in a pixel is visible.
  const paintOrder = slices.toSorted((a, b) => a.timeNs - b.timeNs);
  let selectedIndex = -1;
  function paintCanvas() {
    const scale = devicePixelRatio;
    canvas.width = canvas.clientWidth * scale;
    canvas.height = canvas.clientHeight * scale;
    const context = canvas.getContext("2d");
    const style = getComputedStyle(canvas);
    const colorCache = {};
    const paintSlice = ({ startNs, timeNs, row }, colorName) => {
      context.fillStyle = colorCache[colorName] ??= style.getPropertyValue(`--${colorName}`);
      const [x, width] = [startNs - originNs, timeNs].map((ns) => Math.floor((ns / spanNs) * canvas.width));
      context.fillRect(x, (row + 0.1) * rowHeight * scale, Math.max(width - scale, scale), 0.8 * rowHeight * scale);
    };
    for (const slice of paintOrder) paintSlice(slice, slice.cssClass);
    if (selectedIndex >= 0) paintSlice(slices[selectedIndex], "foreground");
  }
  function selectSlice(index) {
    if (index === selectedIndex || !slices[index]) return;
    selectedIndex = index;
    const { startNs, timeNs, methodIndex, outcome } = slices[index];
    getElement("slice").textContent = `${methods[methodIndex].name}: ${outcome}, ${formatTime(timeNs)}, at ${formatTime(startNs)}`;
    paintCanvas();
  }
  function selectNearestSlice({ offsetX, offsetY }) {
    const pointerNs = originNs + (offsetX / canvas.clientWidth) * spanNs;
    const pointerRow = Math.floor(offsetY / rowHeight);
    const computeDistance = ({ row, startNs, timeNs }) =>
      (row === pointerRow ? Math.max(startNs - pointerNs, pointerNs - startNs - timeNs, 0) : Infinity);
    selectSlice(slices.reduce((nearest, slice, i) => (computeDistance(slice) < computeDistance(slices[nearest]) ? i : nearest), 0));
  }
  const expandSelectedMethod = () => selectedIndex >= 0 && expandMethod(slices[selectedIndex].methodIndex);
  canvas.addEventListener("pointermove", selectNearestSlice);
  canvas.addEventListener("click", (event) => {
    selectNearestSlice(event);
    expandSelectedMethod();
  });
  canvas.addEventListener("keydown", (event) => {
    const targetIndex = { ArrowRight: selectedIndex + 1, ArrowLeft: selectedIndex - 1, Home: 0, End: slices.length - 1 }[event.key];
    if (targetIndex === undefined && event.key !== "Enter") return;
    event.preventDefault();
    if (targetIndex === undefined) expandSelectedMethod();
    else selectSlice(targetIndex);
  });
  new ResizeObserver(paintCanvas).observe(canvas);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", paintCanvas);
  return true;
}

function renderDispatches(section) {
  const rankByCount = (entries) => entries.filter(([, count]) => count > 0).sort((a, b) => b[1] - a[1]);
  const opcodes = rankByCount(Object.entries(overview.dispatches?.opcodes ?? {}));
  if (opcodes.length === 0) return false;
  const pairs = new Map(Object.entries(overview.dispatches.pairs).map(([source, counts]) => [source, new Map(Object.entries(counts))]));
  const getPairCount = (source, destination) => pairs.get(source)?.get(destination) ?? 0;
  const dispatchCount = sumValues(opcodes.map(([, count]) => count));

  const adjacentOpcodes = createElement("div", { id: "adjacent-opcodes" });
  const selector = createElement("select", { id: "opcode", "aria-label": "Opcode", onchange: () => selectOpcode(selector.value) },
    opcodes.map(([name, count]) => createElement("option", { value: name }, `${name} (${formatPercent(count / dispatchCount)})`)));
  function selectOpcode(opcode) {
    selector.value = opcode;
    const createRanking = (heading, getCount) => {
      const ranking = rankByCount(opcodes.map(([other]) => [other, getCount(other)]));
      const total = sumValues(ranking.map(([, count]) => count));
      const rows = ranking.slice(0, MAX_ADJACENT_OPCODES).map(([name, count]) => [name, formatCount(count), createBar(count, total)]);
      return createTable([heading, "Count", "Share"], rows);
    };
    adjacentOpcodes.replaceChildren(
      createRanking("<Sources", (other) => getPairCount(other, opcode)),
      createRanking("<Destinations", (other) => getPairCount(opcode, other)));
  }
  selectOpcode(opcodes[0][0]);

  const topOpcodes = opcodes.slice(0, MAX_HEAT_MAP_OPCODES).map(([name]) => name);
  const maxPairCount = Math.max(1, ...topOpcodes.flatMap((source) => topOpcodes.map((destination) => getPairCount(source, destination))));
  const createHeader = (scope, name) => createElement("th", { scope }, createButton(name, () => selectOpcode(name)));
  // A square-root scale keeps rare pairs visible next to frequent ones.
  const createCell = (source, destination) => createElement("td", {
    title: `${source} → ${destination}: ${formatCount(getPairCount(source, destination))}`,
    style: `--share: ${formatPercent(Math.sqrt(getPairCount(source, destination) / maxPairCount))}`,
  });
  const heatMap = createElement("table", { id: "heat-map" },
    createElement("thead", {}, createElement("tr", {}, createElement("th", {}), topOpcodes.map((name) => createHeader("col", name)))),
    createElement("tbody", {}, topOpcodes.map((source) =>
      createElement("tr", {}, createHeader("row", source), topOpcodes.map((destination) => createCell(source, destination))))));
  section.append(
    createCaption(`${formatCount(dispatchCount)} dispatches. A cell is how often its row's opcode was followed by its column's.`),
    createElement("div", { class: "columns" },
      createElement("div", { class: "scroll", style: "flex: 0 1 auto" }, heatMap),
      createElement("div", {}, selector, adjacentOpcodes)));
  return true;
}

function renderCounters(section) {
  const times = overview.times.map(([label, ns]) => [label, formatTime(ns)]);
  section.append(createElement("div", { class: "columns" },
    createTable(["<Time", "Total"], times), createTable(["<Counter", "Value", "Unit"], overview.metrics)));
  return times.length + overview.metrics.length > 0;
}

document.title = `${overview.title} · jitledger`;
getElement("title").textContent = overview.title;
getElement("subtitle").textContent = `${overview.counts}. ${overview.runTime ?? ""}`;
getElement("notes").append(...overview.notes.map((note) => createElement("p", {}, note)));
getElement("incomplete").textContent = overview.incomplete;
getElement("incomplete").hidden = overview.incomplete === null;
const sectionRenderers = {
  findings: renderFindings, outcomes: renderOutcomes, vm: renderVmTables, phases: renderPhases, timeline: renderTimeline,
  methods: renderMethods, dispatches: renderDispatches, counters: renderCounters,
};
for (const [id, renderSection] of Object.entries(sectionRenderers)) {
  const section = getElement(id);
  section.hidden = !renderSection(section);
  if (!section.hidden) getElement("contents").append(createElement("a", { href: `#${id}` }, section.querySelector("h2").textContent));
}
