// Putting the page together.

function fillFilters(form) {
  const slices = report.tables.get("corpus").rows.map((row) => splitSlice(row.slice));
  const ofKind = (kind) => slices.filter(([name]) => name === kind).map(([, value]) => value);
  const choices = {
    model: distinct(report.models.values()),
    language: ofKind("language"),
    difficulty: ofKind("difficulty"),
    verdict: distinct(sampleTable.rows.map((row) => row.verdict))
      .filter(Boolean)
      .sort(),
  };
  for (const [name, values] of Object.entries(choices)) {
    const select = form.elements[name];
    select.append(...values.map((value) => element("option", { value }, wording(report, name, value))));
    select.disabled = !values.length;
  }
}

function prepareForPrint(tables) {
  const closed = [];
  addEventListener("beforeprint", () => {
    closed.push(...document.querySelectorAll("main details:not([open])"));
    for (const details of closed) details.open = true;
    for (const view of tables) view.show(Math.max(view.limit, ROWS_IN_PRINT));
  });
  addEventListener("afterprint", () => {
    for (const details of closed.splice(0)) details.open = false;
    for (const view of tables) view.show(view.rowsAtFirst);
  });
}

function start() {
  const form = document.getElementById("filters");
  const mountAll = (selector, mount) => [...document.querySelectorAll(selector)].map(mount).filter(Boolean);
  fillFilters(form);
  const tables = [...mountAll("[data-table]", mountTable), ...mountAll("#sample-list", mountSamples)];
  const figures = mountAll("[data-figure]", mountFigure);
  mountAll("#reversals", mountReversals);

  const refresh = (chosen) => {
    for (const view of tables.filter(chosen)) view.follow(view.filtered ? currentFilters() : NO_FILTERS);
    for (const view of figures.filter(chosen)) view.draw();
  };
  refresh(() => true);
  form.addEventListener("change", () => refresh((view) => view.filtered));
  // The controls take their first values only after the event.
  form.addEventListener("reset", () => setTimeout(() => refresh((view) => view.filtered)));

  let width = innerWidth;
  let pending = 0;
  addEventListener("resize", () => {
    if (innerWidth === width) return;
    width = innerWidth;
    clearTimeout(pending);
    pending = setTimeout(() => figures.forEach((view) => view.draw()), 120);
  });
  const dialog = document.getElementById("sample");
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  prepareForPrint(tables);
}

start();
