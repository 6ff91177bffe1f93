"use strict";
// Text of the source page reaches the document only through textContent, so it never becomes markup.
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const box = element => element.getBoundingClientRect();
const DECISIONS = ["kind", "header_rows", "header_cols"];

function cached(compute) {
  const known = new WeakMap();
  return key => known.get(key) ?? known.set(key, compute(key)).get(key);
}

const dataOf = cached(card => JSON.parse(card.dataset.table));
// The row of column numbers is row -1, and the column of row numbers is column -1.
const rowOf = cell => cell.parentElement.rowIndex - 1;
const colOf = cell => Number(cell.dataset.col ?? -1);

// Finding

const searchText = cached(element => {
  const parts = element.matches("article")
    ? [element.closest("section").querySelector("h2"), element.querySelector("h3"), ...all("td", element),
       ...all("template", element).flatMap(batch => all("td", batch.content))]
    : all("summary, bdi", element);
  return parts.map(part => part.textContent).join("\n").toLowerCase();
});

function filter(query) {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const items = all("article, .document");
  for (const item of items) item.hidden = !words.every(word => searchText(item).includes(word));
  for (const group of all("section, .skipped")) {
    group.hidden = words.length > 0 && !group.querySelector("article:not([hidden])");
  }
  for (const folded of all(".skipped, .document")) folded.open = words.length > 0 && !folded.hidden;
  for (const link of all("nav a")) link.parentElement.hidden = document.getElementById(link.hash.slice(1)).hidden;
  const found = items.filter(item => !item.hidden).length;
  document.getElementById("matches").value = words.length ? `${found} of ${items.length}` : "";
}

function showMoreRows(card, howMany) {
  const table = card.querySelector(".grid");
  for (const batch of all("template", table).slice(0, howMany === "all" ? undefined : 1)) {
    table.tBodies[0].append(batch.content);
    batch.remove();
  }
  card.querySelector(".more").hidden = !table.querySelector("template");
  drawHeader(card);
}

// Checking

function meaningOf(cell) {
  const {of, value, unit, scale, fault} = cell.dataset;
  const lines = [["cell", `row ${rowOf(cell)}, column ${colOf(cell)}: ${cell.classList[0]}`], ["wrong", fault]];
  if (!of) return lines;
  const [partNumber, column, record] = of.split(" ");
  const part = dataOf(cell.closest("article")).parts[partNumber];
  const [path, type, reason] = part.columns[column];
  const is = name => cell.classList.contains(name);
  const untyped = is("untyped") ? `stayed text in a column of type ${type}` : is("missing") ? "missing" : "text";
  return [
    ...lines,
    ["attributes", path.join(" › ")],
    ["record", part.records[record].join(" › ")],
    ["total", is("total") && "it sums other records"],
    ["value", value ? `${value} (${type})` : untyped],
    ["unit", unit],
    ["scale", scale && `× ${scale}`],
    ["reason", reason],
  ];
}

function showMeaning(target) {
  const panel = document.getElementById("meaning");
  const cell = target.closest?.("td[tabindex]") ?? document.activeElement.closest("td[tabindex]");
  if (!panel) return;
  panel.hidden = !cell;
  if (!cell) return;
  const element = (tag, text) => Object.assign(document.createElement(tag), {textContent: text, dir: "auto"});
  const lines = meaningOf(cell).filter(([, text]) => text);
  panel.replaceChildren(...lines.flatMap(([name, text]) => [element("dt", name), element("dd", text)]));
  panel.classList.toggle("above", box(cell).bottom > innerHeight - panel.offsetHeight - 24);
}

function moveFocus(cell, key) {
  const stops = row => all("td[tabindex]", row);
  if (key === "ArrowLeft" || key === "ArrowRight") {
    const own = stops(cell.parentElement);
    return own[own.indexOf(cell) + (key === "ArrowLeft" ? -1 : 1)]?.focus();
  }
  const next = key === "ArrowUp" ? "previousElementSibling" : "nextElementSibling";
  for (let row = cell.parentElement[next]; row; row = row[next]) {
    const distance = other => Math.abs(colOf(other) - colOf(cell));
    const [nearest] = stops(row).sort((one, other) => distance(one) - distance(other));
    if (nearest) return nearest.focus();
  }
}

// Draws the lines where the header ends, and keeps its rows and columns in view if they leave room for the rest.
function drawHeader(card) {
  const table = card.querySelector(".grid");
  if (!table) return;
  const fields = card.querySelector("form").elements;
  const [rows, cols] = [fields.header_rows, fields.header_cols].map(field => field.value === "" ? -1 : +field.value);
  const placed = [...table.rows].flatMap((row, number) => [...row.cells].map(cell => [cell, number - 1, colOf(cell)]));
  for (const [cell, row, col] of placed) {
    cell.classList.toggle("last-row", row + cell.rowSpan === rows);
    cell.classList.toggle("last-col", col + cell.colSpan === cols);
    cell.classList.toggle("in-header", row < rows || col < cols);
  }
  table.classList.toggle("moved", isChanged(fields.header_rows) || isChanged(fields.header_cols));
  const tops = [...table.rows].slice(1, rows + 2).map(row => box(row).top - box(table).top);
  const widths = [...table.rows[0].cells].slice(0, Math.max(cols, 0) + 1).map(cell => box(cell).width);
  const leftOf = col => widths.slice(0, col + 1).reduce((sum, width) => sum + width, 0);
  const rowsFit = tops.at(-1) < innerHeight * 0.35;
  const colsFit = leftOf(cols) < table.parentElement.clientWidth * 0.6;
  for (const [cell, row, col] of placed) {
    const top = rowsFit && row >= 0 && row + cell.rowSpan <= rows;
    const left = colsFit && col >= 0 && col + cell.colSpan <= cols;
    if (!top && !left && !cell.classList.contains("pinned")) continue;
    cell.classList.toggle("pinned", top || left);
    cell.style.top = top ? `${tops[row]}px` : "";
    cell.style.left = left ? `${leftOf(col)}px` : "";
    cell.style.zIndex = (top || row < 0) && (left || col < 0) ? 4 : top ? 2 : left ? 1 : "";
  }
}

// Correcting

function isChanged(field) {
  if (field.type === "checkbox") return field.checked !== field.defaultChecked;
  return field.options ? !field.selectedOptions[0].defaultSelected : field.value !== field.defaultValue;
}

// The decisions that the controls show: those that `wanted` picks, without any that is blank or no whole number.
function decided(card, wanted) {
  const fields = DECISIONS.map(name => card.querySelector("form").elements[name]);
  const usable = fields.filter(field => field.value !== "" && field.validity.valid && wanted(field));
  return Object.fromEntries(usable.map(field => [field.name, field.options ? field.value : +field.value]));
}

function correctionOf(card) {
  const {source, command, overruled, packed} = card.closest("section").dataset;
  const {index, text} = dataOf(card);
  const genuine = card.querySelector("form").elements.genuine.checked;
  const changes = genuine ? decided(card, field => isChanged(field) || overruled.includes(field.name)) : {};
  const flags = Object.entries(changes).map(([name, value]) => ` --${name.replace("_", "-")} ${value}`);
  const scopes = {page: {source, table: index}, index: {table: index}, text: {contains: text}};
  const rule = {...scopes[card.querySelector("[name=scope]").value], genuine, ...changes};
  const rulesFlag = command.includes(" --rules ") ? "" : " --rules corrections.toml";
  return {
    command: genuine && packed === undefined ? `${command} --table ${index}${flags.join("")}` : command + rulesFlag,
    label: JSON.stringify({file: source, tables: [{index, genuine, ...(genuine && decided(card, () => true))}]}),
    // A JSON string, number or truth value is also one of TOML.
    rule: ["[[corrections.tables]]", ...Object.entries(rule).map(([key, value]) => `${key} = ${JSON.stringify(value)}`)],
  };
}

function correct(card, changedField) {
  const form = card.querySelector("form");
  if (DECISIONS.includes(changedField?.name)) form.elements.genuine.checked = true;
  const isCorrected = ["genuine", ...DECISIONS].some(name => isChanged(form.elements[name]));
  form.querySelector("[type=reset]").hidden = !isCorrected;
  if (!isCorrected) {
    card.querySelector(".correction")?.remove();
  } else if (!card.querySelector(".correction")) {
    card.querySelector(".why").before(document.getElementById("correction").content.cloneNode(true));
    card.querySelector("option[value=text]").disabled = !dataOf(card).text;
  }
  const outputs = all(".correction");
  const corrections = outputs.map(output => correctionOf(output.closest("article")));
  const rules = corrections.map(each => each.rule.join("\n") + "\n").join("\n");
  outputs.forEach((output, number) => {
    output.querySelector(".command").textContent = corrections[number].command;
    output.querySelector(".label").textContent = corrections[number].label;
    output.querySelector(".rules").textContent = rules;
  });
  drawHeader(card);
}

// A click on the number where the header ends now takes that row or column out of it.
function endHeaderAt(number) {
  const card = number.closest("article");
  const field = card.querySelector("form").elements[number.scope === "row" ? "header_rows" : "header_cols"];
  const count = Number(number.textContent) + 1;
  field.value = Number(field.value) === count ? count - 1 : count;
  correct(card, field);
}

async function copy(button) {
  const text = button.parentElement.nextElementSibling;
  getSelection().selectAllChildren(text);
  await navigator.clipboard?.writeText(text.textContent);
  button.textContent = "Copied";
  setTimeout(() => button.textContent = "Copy", 1500);
}

addEventListener("input", ({target}) => target.id === "filter" ? filter(target.value) : correct(target.closest("article"), target));
// The fields still have their old values while this event runs.
addEventListener("reset", ({target}) => setTimeout(correct, 0, target.closest("article")));
addEventListener("submit", event => event.preventDefault());
addEventListener("mouseover", ({target}) => showMeaning(target));
addEventListener("focusin", ({target}) => showMeaning(target));
addEventListener("click", ({target}) => {
  if (target.matches(".grid th[scope]")) endHeaderAt(target);
  else if (target.matches(".more button")) showMoreRows(target.closest("article"), target.value);
  else if (target.matches(".correction button")) copy(target);
  else if (target.matches("nav a[href$=-skipped]")) document.getElementById(target.hash.slice(1)).open = true;
});
addEventListener("keydown", event => {
  if (!event.target.matches("td")) return;
  if (event.key === "Escape") {
    event.target.blur();
    showMeaning(document.body);
  } else if (event.key.startsWith("Arrow")) {
    event.preventDefault();
    moveFocus(event.target, event.key);
  }
});

const watcher = new IntersectionObserver(entries => {
  for (const {target: card} of entries.filter(entry => entry.isIntersecting)) {
    card.querySelector("td[tabindex]")?.setAttribute("tabindex", "0");
    drawHeader(card);
  }
});
all("article").forEach(card => watcher.observe(card));
