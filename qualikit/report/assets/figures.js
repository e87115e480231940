// Charts on the page: drawing them at the width they have, following the filters, and saving them.

const TOOLTIP = {
  trigger: "item",
  confine: true,
  borderColor: RULE,
  textStyle: { color: INK, fontSize: 12 },
  formatter: ({ data }) => element("span", {}, data?.tip),
};
const WIDEST_HALF = 640;
const MOST_SETUPS_AT_ONCE = 60;

// In a large run, the charts below the first screen keep their place and are painted one by one after the page opens.
let painted = new Promise((resolve) => addEventListener("load", () => setTimeout(resolve, 50)));

function paintInTurn(paint) {
  painted = painted
    .then(() => new Promise((resolve) => setTimeout(resolve)))
    .then(paint)
    .catch(reportError);
}

function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "image/svg+xml" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

class FigureView {
  constructor(slot, figure) {
    Object.assign(this, { figure, filtered: !slot.closest("#overview"), chart: null });
    const description = `${figure.title}. The ${report.tables.get(figure.table).title} table has the figures.`;
    this.canvas = element("div", { class: "chart", role: "img", "aria-label": description });
    this.frame = element("div", { class: "scroll" }, this.canvas);
    this.empty = element("p", { class: "empty", hidden: true }, "Nothing to draw for these filters.");
    const save = () => saveFile(`${figure.name}.svg`, drawFigure(report, figure, this.filters));
    this.save = element(
      "button",
      { type: "button", class: "small", "aria-label": `Save ${figure.title} as SVG`, onclick: save },
      "SVG",
    );
    const heading = element("header", {}, element("h3", {}, figure.title), this.save);
    slot.append(heading, this.frame, this.empty, element("figcaption", {}, figure.caption));
    slot.className = "card";
  }

  get filters() {
    return this.filtered ? currentFilters() : NO_FILTERS;
  }

  draw() {
    this.chart?.dispose();
    this.chart = null;
    const built = buildFigure(report, this.figure, this.frame.clientWidth, this.filters);
    this.latest = built;
    this.empty.hidden = Boolean(built);
    this.canvas.hidden = this.save.hidden = !built;
    if (!built) return;
    Object.assign(this.canvas.style, { width: `${built.width}px`, height: `${built.height}px` });
    if (this.filtered && report.tables.get("languages").size > MOST_SETUPS_AT_ONCE)
      paintInTurn(() => this.latest === built && this.paint(built));
    else this.paint(built);
  }

  paint({ width, height, option }) {
    this.chart = echarts.init(this.canvas, null, { renderer: "svg", width, height });
    this.chart.setOption({ ...option, tooltip: TOOLTIP });
    this.chart.on("click", ({ data }) => data?.focus && focusSamples(data.focus));
    // With a view box the drawing can shrink to the printed page.
    this.canvas.querySelector("svg").setAttribute("viewBox", `0 0 ${width} ${height}`);
  }
}

function mountFigure(slot) {
  const figure = report.figures.find(({ name }) => name === slot.dataset.figure);
  const trial = buildFigure(report, figure, WIDEST_HALF - 120);
  if (!trial) return null;
  const view = new FigureView(slot, figure);
  slot.classList.toggle("wide", trial.width > WIDEST_HALF - 120);
  slot.hidden = false;
  return view;
}
