// The database, and the ways to pick intrinsics from it. Nothing here touches the page.
/* exported DB, FILTERS, findIntrinsic, siblingsOf, findTable, answerOf, select */

const DB = JSON.parse(document.getElementById("data").textContent);
DB.intrinsics.forEach((op, row) => {
  op.row = row;
  op.facts = new Map(Object.entries(op.facts));
  op.outsideNames = [...(op.spelling ? [op.spelling] : []), ...(op.aliases ?? [])];
  op.names = [op.name, ...op.outsideNames].map((name) => name.toLowerCase());
  op.key = op.names.join(" ");
  op.words = `${op.key} ${op.doc.toLowerCase()}`;
});

// A link that was made before a rename still finds its intrinsic.
const findIntrinsic = (name) =>
  DB.intrinsics.find((op) => op.name === name || op.outsideNames.includes(name));
const siblingsOf = ({ name, member }) =>
  DB.intrinsics
    .filter(({ family }) => family?.name === name && family.member === member)
    .sort((a, b) => (a.family.variant < b.family.variant ? -1 : 1));
const findTable = (name) => [...DB.tables, ...DB.privateTables].find((t) => t.name === name);
const answerOf = (table, op) => table.answers[table.cells[op.row]];

// A menu of more values than this is no help; the filter still works from a link.
const MOST_CHOICES = 40;
const DEPENDS = "depends on the call";

function choicesOf(name, values) {
  const distinct = [...new Set(values)].sort();
  return distinct.length > MOST_CHOICES ? [] : distinct.map((value) => `${name}=${value}`);
}

function splitChoice(choice) {
  const at = choice.indexOf("=");
  return at < 0 ? [choice] : [choice.slice(0, at), choice.slice(at + 1)];
}

// For each kind of filter: what its menu offers, and the test that one choice makes.
const FILTERS = {
  flag: {
    choices: () => Object.keys(DB.flags),
    test: (flag) => (op) => op.flags.includes(flag),
  },
  fact: {
    choices: () =>
      Object.keys(DB.facts).flatMap((name) => {
        const values = DB.intrinsics.map((op) => op.facts.get(name)).filter(Boolean);
        return values.length ? [name, ...choicesOf(name, values)] : [];
      }),
    test(choice) {
      const [name, value] = splitChoice(choice);
      return (op) => (value === undefined ? op.facts.has(name) : op.facts.get(name) === value);
    },
  },
  family: {
    choices: () => DB.families,
    test: (family) => (op) => op.family?.name === family,
  },
  answer: {
    choices: () =>
      DB.tables.flatMap(({ name, answers }) => {
        const texts = answers.filter(Boolean).map((it) => (it.depends ? DEPENDS : it.text));
        return choicesOf(name, texts);
      }),
    test(choice) {
      const [name, value] = splitChoice(choice);
      const table = DB.tables.find((each) => each.name === name);
      const fits = (answer) => answer?.text === value || (answer?.depends && value === DEPENDS);
      return (op) => table && fits(answerOf(table, op));
    },
  },
};

// Gives the intrinsics that a route's search and filters leave, the best matches first.
function select(route) {
  const words = (route.get("q") ?? "").toLowerCase().split(/\s+/).filter(Boolean);
  const tests = Object.entries(FILTERS).flatMap(([kind, { test }]) => route.getAll(kind).map(test));
  const whole = words.join("_");
  const [exact, starting, named, described] = [[], [], [], []];
  for (const op of DB.intrinsics) {
    if (!words.every((word) => op.words.includes(word)) || !tests.every((test) => test(op))) {
      continue;
    }
    if (!words.every((word) => op.key.includes(word))) described.push(op);
    else if (op.names.includes(whole)) exact.push(op);
    else (op.names.some((name) => name.startsWith(words[0])) ? starting : named).push(op);
  }
  return [...exact, ...starting, ...named, ...described];
}
