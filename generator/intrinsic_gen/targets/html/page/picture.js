// The picture: a row for each intrinsic, a column for each table, and a colour for each answer.
// Only the rows in sight are drawn, so its cost does not grow with the database.
/* global DB, answerOf, make, link, counted */
/* exported colourOf, picturePage */

const PALETTE_SIZE = 8;
const HINT = "Point at a cell, or use the arrow keys, to see its answer. Click it for the rule.";
const CELL = 16;
const HEADING_HEIGHT = 150;
// An answer is odd if one or two have it, in a group this many times as large that mostly agrees.
const ODD_AMONG = 4;
const CLEAR_SHARE = 0.75;

// The commonest answer of a table is pale, so that the others stand out.
function colourOf(table, answer) {
  if (!answer) return "--background";
  table.colours ??= new Map(
    table.answers
      .filter((each) => each && !each.depends)
      .map((each, rank) => [each, rank ? `--answer-${(rank - 1) % PALETTE_SIZE}` : "--usual"]),
  );
  return table.colours.get(answer) ?? "--depends";
}

for (const op of DB.intrinsics) {
  op.group = op.family ? `family ${op.family.name}` : `no family: ${op.defined.file}`;
}

// Siblings stand together within their family.
const PICTURE_ORDER = DB.intrinsics
  .map((op) => [`${op.group}\0${op.family?.member ?? ""}\0${op.name}`, op])
  .sort(([a], [b]) => (a < b ? -1 : 1))
  .map(([, op]) => op);

// Gives the rows in order: a heading for each group, then its intrinsics.
function rowsOf(ops) {
  const isChosen = new Uint8Array(DB.intrinsics.length);
  for (const op of ops) isChosen[op.row] = 1;
  const rows = [];
  let group = null;
  for (const op of PICTURE_ORDER.filter((each) => isChosen[each.row])) {
    if (op.group !== group?.title) {
      group = { title: op.group, ops: [], oddCells: new Map() };
      rows.push({ group });
    }
    group.ops.push(op);
    rows.push({ group, op });
  }
  return rows;
}

function isOdd({ group, op }, table) {
  if (!group.oddCells.has(table)) {
    const counts = table.answers.map(() => 0);
    for (const each of group.ops) counts[table.cells[each.row]] += 1;
    const isClear = counts.some((count) => count >= CLEAR_SHARE * group.ops.length);
    const isRare = (count) => count <= 2 && count * ODD_AMONG <= group.ops.length;
    group.oddCells.set(table, counts.map((count) => isClear && isRare(count)));
  }
  return group.oddCells.get(table)[table.cells[op.row]];
}

class Picture {
  constructor(ops) {
    this.rows = rowsOf(ops);
    this.cursor = { row: 1, column: 0 };
    this.canvas = make("canvas", {});
    this.status = make("p", { className: "status", role: "status" }, HINT);
    this.extent = make("div", {}, this.canvas);
    this.frame = make("div", { className: "picture", tabIndex: 0 }, this.extent);
    this.frame.role = "application";
    this.frame.ariaLabel = "Intrinsics by tables. The arrow keys move, and Enter opens the rule.";
    this.frame.onscroll = this.frame.onfocus = () => this.draw();
    this.frame.onkeydown = (event) => this.press(event);
    this.canvas.onpointermove = (event) => this.point(event);
    this.canvas.onclick = (event) => this.point(event) && this.open();
    new ResizeObserver(() => this.draw()).observe(this.frame);
    this.frame.addEventListener("recolour", () => this.draw());
  }

  get labelWidth() {
    return Math.min(280, Math.round(this.frame.clientWidth * 0.4));
  }

  point({ offsetX, offsetY }) {
    const row = Math.floor((offsetY - HEADING_HEIGHT + this.frame.scrollTop) / CELL);
    const column = Math.floor((offsetX - this.labelWidth + this.frame.scrollLeft) / CELL);
    const isOnRow = offsetY >= HEADING_HEIGHT && this.rows[row]?.op && column < DB.tables.length;
    if (isOnRow) this.moveTo(row, offsetX < this.labelWidth ? this.cursor.column : column);
    return isOnRow;
  }

  press(event) {
    const height = this.frame.clientHeight - HEADING_HEIGHT;
    const page = Math.floor(height / CELL);
    const steps = {
      ArrowDown: [1, 0], ArrowUp: [-1, 0], ArrowRight: [0, 1], ArrowLeft: [0, -1],
      PageDown: [page, 0], PageUp: [-page, 0], End: [Infinity, 0], Home: [-Infinity, 0],
    };
    if (event.key === "Enter") this.open();
    if (!Object.hasOwn(steps, event.key) || event.altKey) return;
    event.preventDefault();
    const [down, right] = steps[event.key];
    const within = (value, least, most) => Math.max(least, Math.min(most, value));
    let row = within(this.cursor.row + down, 1, this.rows.length - 1);
    if (!this.rows[row].op) row += Math.sign(down);
    const column = within(this.cursor.column + right, 0, DB.tables.length - 1);
    const { frame } = this;
    const width = frame.clientWidth - this.labelWidth;
    frame.scrollTop = within(frame.scrollTop, (row + 1) * CELL - height, (row - 1) * CELL);
    frame.scrollLeft = within(frame.scrollLeft, (column + 1) * CELL - width, column * CELL);
    this.moveTo(row, column);
  }

  moveTo(row, column) {
    this.cursor = { row, column };
    const [{ op }, table] = [this.rows[row], DB.tables[column]];
    const odd = isOdd(this.rows[row], table) ? ", unlike its group" : "";
    const answer = answerOf(table, op)?.text ?? "not asked";
    this.status.textContent = `${op.name}${odd}: ${table.name} is ${answer}`;
    this.draw();
  }

  open() {
    const { row, column } = this.cursor;
    location.hash = link({ intrinsic: this.rows[row].op.name, why: DB.tables[column].name }).hash;
  }

  draw() {
    if (!this.frame.isConnected) return;
    const { clientWidth: width, clientHeight: height, scrollTop } = this.frame;
    this.extent.style.width = `${this.labelWidth + DB.tables.length * CELL}px`;
    this.extent.style.height = `${HEADING_HEIGHT + this.rows.length * CELL}px`;
    this.canvas.width = width * devicePixelRatio;
    this.canvas.height = height * devicePixelRatio;
    Object.assign(this.canvas.style, { width: `${width}px`, height: `${height}px` });
    this.pen = this.canvas.getContext("2d");
    this.pen.scale(devicePixelRatio, devicePixelRatio);
    this.pen.textBaseline = "middle";
    this.colours = new Map();
    this.colour = this.isBold = null;
    const first = Math.floor(scrollTop / CELL);
    const inSight = Math.ceil((height - HEADING_HEIGHT) / CELL) + 1;
    this.rows.slice(first, first + inSight).forEach((row, n) => {
      this.drawRow(row, first + n, HEADING_HEIGHT + (first + n) * CELL - scrollTop);
    });
    this.drawHeadings();
  }

  choose(colour) {
    if (!this.colours.has(colour)) {
      this.colours.set(colour, getComputedStyle(this.frame).getPropertyValue(colour));
    }
    // The canvas parses each colour and font that it is given, even the one that it has.
    if (colour !== this.colour) this.pen.fillStyle = this.colours.get(colour);
    this.colour = colour;
  }

  fill(colour, ...rectangle) {
    this.choose(colour);
    this.pen.fillRect(...rectangle);
  }

  write(text, isBold, ...place) {
    this.choose("--text");
    if (isBold !== this.isBold) this.pen.font = `${isBold ? "bold " : ""}11px monospace`;
    this.isBold = isBold;
    this.pen.fillText(text, ...place);
  }

  columnX(column) {
    return this.labelWidth + column * CELL - this.frame.scrollLeft;
  }

  drawRow(row, position, y) {
    if (!row.op) {
      this.fill("--panel", 0, y, this.frame.clientWidth, CELL - 1);
      this.write(`${row.group.title} (${row.group.ops.length})`, true, 4, y + CELL / 2);
      return;
    }
    const isCurrent = position === this.cursor.row;
    DB.tables.forEach((table, column) => {
      const x = this.columnX(column);
      if (isCurrent && column === this.cursor.column) {
        this.fill("--text", x - 2, y - 2, CELL + 3, CELL + 3);
      }
      this.fill(colourOf(table, answerOf(table, row.op)), x, y, CELL - 1, CELL - 1);
      if (isOdd(row, table)) this.fill("--text", x + 5, y + 5, CELL - 11, CELL - 11);
    });
    this.fill("--background", 0, y, this.labelWidth - 2, CELL);
    this.write(row.op.name, isCurrent, 12, y + CELL / 2, this.labelWidth - 18);
  }

  drawHeadings() {
    this.fill("--background", 0, 0, this.frame.clientWidth, HEADING_HEIGHT);
    this.pen.rotate(-Math.PI / 2);
    DB.tables.forEach(({ name }, column) => {
      const x = this.columnX(column) + CELL / 2;
      if (x < this.labelWidth) return;
      this.write(name, column === this.cursor.column, 4 - HEADING_HEIGHT, x, HEADING_HEIGHT - 8);
    });
  }
}

function picturePage(ops) {
  if (!ops.length || !DB.tables.length) return make("p", {}, "There are no answers to show.");
  const key = (className, text) => make("span", {}, make("span", { className }), text);
  const picture = new Picture(ops);
  return [
    make(
      "p",
      { className: "legend" },
      make("span", {}, counted(ops.length, "intrinsic")),
      key("swatch usual", "commonest value"),
      key("swatch other", "other values"),
      key("swatch depends", "depends on the call"),
      key("swatch", "not asked"),
      key("swatch odd", "odd one out"),
    ),
    picture.frame,
    picture.status,
  ];
}
