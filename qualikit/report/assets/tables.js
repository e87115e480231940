// Sortable tables that follow the filters.

const ROWS_AT_FIRST = 12;
const ROWS_PER_STEP = 100;
const ROWS_IN_PRINT = 60;
const STATUS_ORDER = ["reversed", "aligned", "unclear"];

const isFigure = (column) => column.format in FORMATS;

function compareCells(a, b, name) {
  if (name === "status" && STATUS_ORDER.includes(a)) return STATUS_ORDER.indexOf(a) - STATUS_ORDER.indexOf(b);
  return typeof a === "number" ? a - b : a.localeCompare(b, "en", { numeric: true });
}

function figureCell(row, column) {
  const value = row[column.name];
  if (!measured(value)) return element("td", { class: "figure absent", title: "not measured" }, column.absent || "–");
  const format = FORMATS[column.format];
  const [low, high] = (column.bounds ?? []).map((name) => row[name]);
  const range =
    measured(low) && low !== high && element("span", { class: "range" }, `${format(low)} to ${format(high)}`);
  return element(
    "td",
    { class: column.format === "p" && value < 0.05 ? "figure clear" : "figure" },
    format(value),
    range,
  );
}

function tableCell(row, column) {
  if (isFigure(column)) return figureCell(row, column);
  const value = row[column.name];
  let content = wording(report, column.name, value);
  if (column.format === "tag" && value) content = tag(value);
  else if (column.format === "sample") content = sampleLink(value);
  else if (ARM_COLUMNS.includes(column.name) && !row.sample_id) {
    content = linkButton(value, () => focusSamples({ ...row, arm: value }), { title: "Show these samples" });
  }
  return element("td", { class: value.length > 40 ? "long" : null }, content);
}

/** The columns of which one value shows at a time. Where that would leave a single row, languages or slices all show. */
function pickedColumns(table) {
  const names = [...(table.pick ?? []), ...(hasTotals(table) ? ["language"] : [])];
  const single =
    report.models.size === 1 &&
    distinct(table.rows.map((row) => names.map((name) => row[name]).join())).length === table.size;
  return single ? names.filter((name) => name !== "language" && name !== "slice") : names;
}

class TableView {
  constructor(table, { filtered = true, keep = () => true, rowsAtFirst = ROWS_AT_FIRST } = {}) {
    Object.assign(this, { table, filtered, keep, rowsAtFirst, limit: rowsAtFirst });
    this.picks = new Map(pickedColumns(table).map((name) => [name, this.makePick(name)]));
    const unpicked =
      (table.pick?.includes("slice") || hasTotals(table)) && !this.picks.has("slice") && !this.picks.has("language");
    this.order =
      table.sort && !unpicked ? { name: table.sort.replace("-", ""), way: table.sort.startsWith("-") ? -1 : 1 } : null;
    this.columns = table.columns.filter((column) => !this.picks.has(column.name));
    this.headings = this.columns.map((column) => this.makeHeading(column));
    this.body = element("tbody");
    this.status = element("span", { role: "status" });
    this.more = linkButton("Show more", () => this.show(this.limit + ROWS_PER_STEP));
    const grid = element("table", {}, element("thead", {}, element("tr", {}, this.headings)), this.body);
    const choices = [...this.picks.values()].filter(({ select }) => select.length > 1).map(({ node }) => node);
    this.nodes = [
      element("div", { class: "picks" }, choices),
      element("div", { class: "scroll", tabindex: 0, role: "region", "aria-label": table.title }, grid),
      element(
        "p",
        { class: "foot" },
        this.status,
        this.more,
        table.file && element("a", { href: table.file }, table.file),
      ),
    ];
  }

  makePick(name) {
    const values = distinct(this.table.rows.map((row) => row[name]));
    const choices = values.map((value) => [value, wording(report, name, value)]);
    return dropdown(capitalised(name), choices, () => this.show(this.rowsAtFirst));
  }

  makeHeading(column) {
    const sort = () => {
      const first = isFigure(column) && !/rank$|(^|_)p$/.test(column.name) ? -1 : 1;
      this.order = { name: column.name, way: this.order?.name === column.name ? -this.order.way : first };
      this.show(this.limit);
    };
    const label = column.name === "correctness" && !this.table.marks ? report.rankBy : column.label;
    const button = element("button", { type: "button", onclick: sort, title: column.help || null }, capitalised(label));
    return element("th", { scope: "col", class: isFigure(column) ? "figure" : null }, button);
  }

  /** Point the table's own choices at what the filters name. */
  follow(filters) {
    const slices = ["language", "difficulty"].filter((kind) => filters[kind]).map((kind) => `${kind}:${filters[kind]}`);
    for (const [name, wanted] of [
      ["language", [filters.language]],
      ["slice", slices],
    ]) {
      const select = this.picks.get(name)?.select;
      if (select)
        select.selectedIndex = Math.max(
          [...select.options].findIndex(({ value }) => wanted.includes(value)),
          0,
        );
    }
    this.show(this.rowsAtFirst);
  }

  matchingRows() {
    const filters = this.filtered ? currentFilters() : { ...NO_FILTERS };
    if (this.picks.has("language") || this.picks.has("slice")) filters.language = "";
    if (this.picks.has("slice")) filters.difficulty = "";
    const picked = [...this.picks].map(([name, { select }]) => [name, select.value]);
    const rows = this.table.rows.filter(
      (row) =>
        picked.every(([name, value]) => row[name] === value) && passesFilters(report, row, filters) && this.keep(row),
    );
    if (!this.order) return rows;
    const { name, way } = this.order;
    return rows.sort((a, b) => {
      const known = [a, b].map((row) => measured(row[name]));
      return known[0] && known[1] ? way * compareCells(a[name], b[name], name) : known[1] - known[0];
    });
  }

  show(limit) {
    const rows = this.matchingRows();
    // Hiding only a few rows behind a button would be no help.
    this.limit = rows.length <= limit + 6 ? Math.max(rows.length, limit) : limit;
    const shown = rows.slice(0, this.limit);
    this.body.replaceChildren(
      ...shown.map((row) =>
        element(
          "tr",
          {},
          this.columns.map((column) => tableCell(row, column)),
        ),
      ),
    );
    this.columns.forEach(({ name }, index) => {
      const way = this.order?.name === name ? this.order.way : 0;
      this.headings[index].setAttribute("aria-sort", ["descending", "none", "ascending"][way + 1]);
    });
    this.more.hidden = shown.length === rows.length;
    const { size, total } = this.table;
    this.status.textContent = [
      rows.length ? "" : "No row matches.",
      this.more.hidden ? "" : `${shown.length} of ${FORMATS.count(rows.length)} rows.`,
      size < total ? `The page holds the first ${FORMATS.count(size)} of the CSV's ${FORMATS.count(total)} rows.` : "",
    ]
      .join(" ")
      .trim();
  }
}

function mountTable(slot) {
  const table = report.tables.get(slot.dataset.table);
  if (!table) return null;
  const view = new TableView(table, { filtered: !slot.closest("#overview") });
  const [title, caption] = [element("h3", {}, table.title), element("p", { class: "caption" }, table.caption)];
  slot.append(
    table.folded
      ? element("details", { class: "card" }, element("summary", {}, title), caption, view.nodes)
      : element("div", { class: "card" }, title, caption, view.nodes),
  );
  slot.hidden = false;
  return view;
}
