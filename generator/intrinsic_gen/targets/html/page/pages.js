// The views that are text: the list, an intrinsic's page, the tables, and a table's page.
/* global DB, findIntrinsic, siblingsOf, findTable, answerOf, colourOf */
/* exported make, link, counted, listPage, intrinsicPage, tablesPage, tablePage */

const ROWS_AT_ONCE = 50;

// A string among the children becomes a text node, so no doc is ever read as markup.
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

const link = (route, ...text) => make("a", { href: `#${new URLSearchParams(route)}` }, text);
const code = (text) => make("code", {}, text);
const aside = (...text) => make("span", { className: "aside" }, text);
const prose = (text) => text && make("p", { className: "doc" }, text);
const opLink = (name) => link({ intrinsic: name }, code(name));
const tableLink = (name) => link({ table: name }, code(name));
const where = ({ file, line }) => `${file}:${line}`;
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const joined = (items) => items.flatMap((item, n) => (n ? [", ", item] : [item]));

function section(title, rows) {
  const items = rows.map(([term, ...rest]) => [make("dt", {}, term), make("dd", {}, rest)]);
  return rows.length > 0 && make("section", {}, make("h2", {}, title), make("dl", {}, items));
}

// Shows a long list a part at a time, so that a key press never waits for thousands of rows.
function inParts(tag, className, items, render) {
  const list = make(tag, { className });
  const more = make("button", { type: "button" });
  let shown = 0;
  const grow = () => {
    const part = items.slice(shown, (shown += ROWS_AT_ONCE)).map(render);
    list.append(...part);
    more.textContent = `Show more (${(items.length - shown).toLocaleString("en")} left)`;
    more.hidden = shown >= items.length;
    return part;
  };
  more.onclick = () => grow()[0].querySelector("a")?.focus();
  grow();
  return [list, more];
}

function listPage(ops) {
  const about = (op) => aside(op.outsideNames.map((name) => [code(name), " "]), op.doc);
  const row = (op) => make("li", {}, opLink(op.name), about(op));
  const total = counted(ops.length, "intrinsic");
  return [make("p", { role: "status" }, total), inParts("ul", "results", ops, row)];
}

// Gives an expression in which each table that it reads is a link.
function expression(text) {
  const parts = text.split(/(?<=\btables\.)(\w+)/);
  return make("code", {}, parts.map((part, n) => (n % 2 ? link({ table: part }, part) : part)));
}

function rule({ when, then, doc, defined }) {
  const condition = when ? ["when ", expression(when), ": "] : "otherwise: ";
  return make("li", {}, condition, expression(then), " ", aside(where(defined)), prose(doc));
}

function reason(table, op) {
  const { rules, reads, override } = DB.reasons[table.why[op.row]];
  if (override) {
    return make("p", {}, `Overridden: ${override.because} `, aside(where(override.defined)));
  }
  const read = Object.entries(reads).map(([name, value]) => expression(`${name} = ${value}`));
  return [
    make("ul", {}, rules.map((position) => rule(table.rules[position]))),
    read.length > 0 && make("p", { className: "aside" }, "The rules read ", joined(read)),
  ];
}

function answerLabel(table, answer) {
  const swatch = make("span", { className: "swatch" });
  swatch.style.background = `var(${colourOf(table, answer)})`;
  const isName = table.type === "intrinsic" && !answer.depends;
  return [swatch, isName ? opLink(answer.text) : code(answer.text)];
}

function answers(op, openTable) {
  const answered = DB.tables.filter((table) => answerOf(table, op));
  const row = (table) => {
    const summary = make("summary", {}, answerLabel(table, answerOf(table, op)));
    const open = table.name === openTable;
    return [tableLink(table.name), make("details", { open }, summary, reason(table, op))];
  };
  const isUsual = (table) => table.cells[op.row] === 0;
  return [
    section("Answers that set it apart", answered.filter((table) => !isUsual(table)).map(row)),
    section("Answers that are the table's commonest", answered.filter(isUsual).map(row)),
  ];
}

// Gives the type variables, then the value types that they or the operands name.
function typeRows(op) {
  const variables = Object.entries(op.where ?? {});
  const texts = [...variables, ...op.srcs, ...op.dests].map(([, text]) => text.split(";")[0]);
  const named = new Set(texts.join(" ").match(/\w+/g));
  const valueTypes = Object.entries(DB.valueTypes).filter(([name]) => named.has(name));
  return [
    ...variables.map(([name, allowed]) => [code(name), allowed]),
    ...valueTypes.map(([name, [allowed, doc]]) => [code(name), allowed, aside(" ", doc)]),
  ];
}

function signature(op) {
  const defaults = new Map(Object.entries(op.defaults ?? {}));
  const indexRow = (name) => [
    code(name),
    code(DB.indices[name].type),
    defaults.has(name) && [", default ", code(defaults.get(name))],
    " ",
    DB.indices[name].doc,
  ];
  const operandRow = ([name, shape, doc]) => [code(name), shape, doc && aside(" ", doc)];
  const names = [
    ["Spelling", op.spelling && code(op.spelling)],
    ["Aliases", op.aliases && joined(op.aliases.map(code))],
    ["Order", op.order && joined(op.order.map(code))],
  ];
  return [
    section("As it is written", names.filter(([, value]) => value)),
    section("Sources", op.srcs.map(operandRow)),
    section("Results", op.dests.map(operandRow)),
    section("Types", typeRows(op)),
    section("Indices", op.indices.map(indexRow)),
    section("Flags", op.flags.map((flag) => [link({ flag }, code(flag)), DB.flags[flag].doc])),
  ];
}

function intrinsicPage(name, openTable) {
  const op = findIntrinsic(name);
  if (!op) return make("p", {}, `There is no intrinsic named ${name}.`);
  const factRow = ([fact, value]) => [
    link({ fact: `${fact}=${value}` }, code(fact)),
    DB.facts[fact].type === "intrinsic" ? opLink(value) : code(value),
    aside(DB.facts[fact].key && " (a key)", " ", DB.facts[fact].doc),
  ];
  const facts = [...op.facts].filter(([, value]) => value !== "false");
  const denied = [...op.facts.keys()].filter((fact) => op.facts.get(fact) === "false").map(code);
  const checkRow = ([check, text]) =>
    Object.hasOwn(DB.checks, check)
      ? [code(check), DB.checks[check].message, " ", code(text)]
      : [code(check), code(op.require[check])];
  const family = op.family && [
    [link({ family: op.family.name }, code(op.family.name))],
    joined(siblingsOf(op.family).map((sibling) => opLink(sibling.name))),
  ];
  return [
    make("h1", {}, code(op.name)),
    prose(op.doc),
    make("p", { className: "aside" }, `Opcode ${op.id}, defined at ${where(op.defined)}`),
    signature(op),
    section("Facts", [...facts.map(factRow), ...(denied.length ? [["Not", joined(denied)]] : [])]),
    section("Family", family ? [family] : []),
    answers(op, openTable),
    section("Checks on calls", Object.entries(op.checks).map(checkRow)),
    section("Waived checks", Object.entries(op.waived).map(([check, why]) => [code(check), why])),
  ];
}

function tablesPage() {
  const row = (table) => [tableLink(table.name), table.doc];
  return [
    make("p", {}, counted(DB.tables.length, "table")),
    section("Tables", DB.tables.map(row)),
    section("Private tables, which only other rules read", DB.privateTables.map(row)),
  ];
}

function answerCounts(table) {
  const counts = table.answers.map(() => 0);
  for (const cell of table.cells) counts[cell] += 1;
  const row = ([answer, count]) => {
    const holders = link({ answer: `${table.name}=${answer.text}` }, counted(count, "intrinsic"));
    return make("li", {}, holders, make("span", {}, answerLabel(table, answer)));
  };
  const rows = table.answers.map((answer, n) => [answer, counts[n]]).filter(([answer]) => answer);
  return [make("h2", {}, "Answers"), inParts("ul", "results", rows, row)];
}

function tablePage(name) {
  const table = findTable(name);
  if (!table) return make("p", {}, `There is no table named ${name}.`);
  const about = [
    ["Type", code(table.type)],
    ["Applies if", table.for && expression(table.for)],
    ["Safe", table.safe && code(table.safe)],
    ["Used by", table.used_by?.join(", ")],
    ["Defined at", where(table.defined)],
  ];
  return [
    make("h1", {}, code(name)),
    prose(table.doc),
    section("About", about.filter(([, value]) => value)),
    make("h2", {}, "Rules, in the order tried"),
    make("ol", {}, table.rules.map(rule)),
    table.cells ? answerCounts(table) : prose("This table is private: only other rules read it."),
  ];
}
