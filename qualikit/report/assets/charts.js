// Heatmaps and stacked bars, and the way from a declared figure to its drawing.

const MOST_COLUMNS = 14;
const EXPORT_WIDTH = 760;
const CELL_HEIGHT = 32;
// Each segment has a fixed colour. Neighbours differ in lightness, and every other one is hatched.
const SEGMENTS = new Map([
  ["accepted", "#2f74ad"],
  ["wrong_answer", "#f0b35b"],
  ["runtime_error", "#c8551b"],
  ["compile_error", "#5b3a78"],
  ["time_limit", "#8fd0bb"],
  ["memory_limit", "#11795b"],
  ["output_limit", "#e6b5d0"],
  ["early_exit", "#8a6d1d"],
  ["no_code", "#c3cad3"],
  ["failed", "#6b7583"],
  ["syntax", "#5b3a78"],
  ["import", "#8fd0bb"],
  ["semantic", "#f0b35b"],
  ["unclassed", "#c3cad3"],
  ["error", "#8c2d12"],
  ["warning", "#f0b35b"],
  ["refactor", "#2f74ad"],
  ["convention", "#c9ddef"],
  ["none", "#8c2d12"],
  ["up to 25%", "#dd8a4e"],
  ["up to 50%", "#f5d9ad"],
  ["up to 75%", "#c9ddef"],
  ["under 100%", "#7fb0d8"],
  ["all", "#1f5c94"],
]);
const HATCH = { color: "rgba(255, 255, 255, 0.22)", dashArrayX: [1, 0], dashArrayY: [2, 5], rotation: Math.PI / 4 };

/** A line for each arm, in the filtered language or in all. A lone arm gets a line for each language instead. */
function linesOf({ report, table, rows, filters }) {
  if (hasTotals(table) && report.models.size === 1) {
    const languages = distinct(rows.map((row) => row.language));
    return languages
      .filter((language) => language !== ALL || languages.length > 2)
      .map((language) => ({
        name: wording(report, "language", language),
        rows: rows.filter((row) => row.language === language),
      }));
  }
  const chosen = hasTotals(table) ? rows.filter((row) => row.language === (filters.language || ALL)) : rows;
  const lines = armOrder(report).map((arm) => ({ name: arm, rows: chosen.filter((row) => row.arm === arm) }));
  return lines.filter((line) => line.rows.length);
}

function cellGrid(rowNames, columnNames, cells, width, narrowest = 52) {
  const room = Math.min(widthOf(rowNames), Math.max(width * 0.3, 110));
  const cell = Math.min(Math.max((width - room - 16) / columnNames.length, narrowest), 220);
  const longestWord = widthOf(columnNames.flatMap((name) => name.split(" ")));
  const slanted = longestWord > cell - 2;
  const wrapped = widthOf(columnNames) > cell - 6;
  const top = slanted ? Math.min(widthOf(columnNames), 150) * 0.6 + 22 : wrapped ? 50 : 26;
  const right = slanted ? 70 : 2;
  const wide = slanted ? Math.max(cell - right / columnNames.length, narrowest) : cell;
  const heading = slanted ? { rotate: -35, align: "left" } : { width: wide - 4, overflow: "break", lineHeight: 13 };
  const data = cells.map(({ x, y, text, colour, ...rest }) => ({
    value: [x, y],
    itemStyle: { color: colour, opacity: 1 },
    label: textLabel(text, { color: inkOn(colour) }),
    ...rest,
  }));
  const xAxis = categoryAxis(columnNames, slanted ? 150 : 2.5 * wide, { position: "top", inverse: false });
  Object.assign(xAxis.axisLabel, heading, { color: MUTED });
  return {
    width: Math.floor(room + 14 + wide * columnNames.length + right),
    height: top + CELL_HEIGHT * rowNames.length + 2,
    option: {
      grid: plotArea(room + 14, top, right, 2),
      xAxis,
      yAxis: categoryAxis(rowNames, room),
      series: [
        { type: "scatter", data, symbol: "rect", symbolSize: [wide - 2, CELL_HEIGHT - 2], emphasis: { scale: false } },
      ],
    },
  };
}

/** The columns of a heatmap, each with a way to find its row and its value in a line. */
function heatmapColumns({ report, figure, table, rows }) {
  if (figure.parts.length) {
    const columns = figure.parts.map((part) => columnOf(table, part)).filter(Boolean);
    return columns.map((column) => ({ name: capitalised(column.label), column, find: (line) => line.rows[0] }));
  }
  const size = (key) => Math.max(...rows.filter((row) => row[figure.across] === key).map((row) => row.problems ?? 0));
  const keys = distinct(rows.map((row) => row[figure.across]));
  if (figure.where.slice === "topic:") keys.sort((a, b) => size(b) - size(a)).splice(MOST_COLUMNS);
  return keys.map((key) => ({
    name: figure.across === "slice" ? sliceName(report, key) : capitalised(wording(report, figure.across, key)),
    column: columnOf(table, figure.value),
    find: (line) => line.rows.find((row) => row[figure.across] === key),
  }));
}

function heatmap(chart) {
  const [lines, columns] = [linesOf(chart), heatmapColumns(chart).filter(({ column }) => column)];
  const found = lines
    .flatMap((line, y) =>
      columns.map(({ name, column, find }, x) => ({ x, y, column, row: find(line), title: `${line.name}, ${name}` })),
    )
    .filter(({ row, column }) => measured(row?.[column.name]));
  if (!found.length || (chart.figure.across === "slice" && columns.length < 2)) return null;
  const values = found.map(({ row, column }) => row[column.name]);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const position = (value, { name, format }) => {
    if (format === "percent") return value;
    return name.endsWith("_rank")
      ? 0.8 * (1 - (value - 1) / Math.max(high - 1, 1))
      : 0.85 - (0.8 * (high - value)) / Math.max(high - low, 0.15);
  };
  const cells = found.map(({ x, y, row, column, title }) => {
    const n = column.format === "percent" ? row.judged : row.quality_samples;
    const text = FORMATS[column.format](row[column.name]);
    return {
      x,
      y,
      text,
      colour: shade(position(row[column.name], column)),
      tip: `${title}: ${text} (n = ${n})`,
      focus: row,
    };
  });
  return cellGrid(
    lines.map((line) => line.name),
    columns.map((column) => column.name),
    cells,
    chart.width,
  );
}

function matrixChart({ report, rows, filters, width }) {
  const pairs = rows.filter((row) => row.language === (filters.language || ALL));
  const arms = armOrder(report).filter((arm) => pairs.some((row) => row.model_a === arm || row.model_b === arm));
  const cells = pairs.flatMap((row) =>
    [
      [row.model_a, row.model_b, row.wins, row.losses],
      [row.model_b, row.model_a, row.losses, row.wins],
    ].map(([arm, rival, wins, losses]) => ({
      x: arms.indexOf(rival),
      y: arms.indexOf(arm),
      text: `${wins}–${row.ties}–${losses}${row.p < 0.05 ? "*" : ""}`,
      colour: shade(0.5 + (wins - losses) / row.jobs, ["#dd8a4e", "#f2f3f5", "#4f90c4"]),
      tip: `${arm} against ${rival}: ${wins} wins, ${row.ties} ties, ${losses} losses`,
      focus: { arm, language: row.language },
    })),
  );
  return cells.length ? cellGrid(arms, arms, cells, width, widthOf(cells.map((cell) => cell.text)) + 10) : null;
}

function barChart(chart) {
  const { figure, table, width } = chart;
  const lines = linesOf(chart);
  const amount = (line, key) =>
    (figure.across ? line.rows.find((row) => row[figure.across] === key)?.[figure.value] : line.rows[0][key]) ?? 0;
  const keys = (figure.across ? [...SEGMENTS.keys()] : figure.parts).filter((key) =>
    lines.some((line) => amount(line, key) > 0),
  );
  if (!keys.length) return null;
  const kind = columnOf(table, figure.value || keys[0]).format;
  const format =
    {
      percent: (value) => (value > 0.99 && value < 1 ? ">99%" : `${Math.round(100 * value)}%`),
      score: (value) => value.toFixed(value < 0.1 ? 3 : 2),
    }[kind] ?? FORMATS.count;
  const longest =
    kind === "percent" ? 1 : Math.max(...lines.map((line) => keys.reduce((sum, key) => sum + amount(line, key), 0)));
  const room = Math.min(widthOf(lines.map((line) => line.name)), width * 0.35);
  const named = figure.across || (table.has("failed") ? "rejection" : "category");
  const series = keys.map((key, order) => ({
    type: "bar",
    name: key.replaceAll("_", " "),
    stack: "all",
    barWidth: 22,
    itemStyle: {
      color: SEGMENTS.get(key),
      borderColor: "#ffffff",
      borderWidth: 0.5,
      decal: order % 2 ? { ...HATCH } : null,
    },
    data: lines.map((line) => {
      const value = amount(line, key);
      const fits = (value / longest) * (width - room - 80) > widthOf([format(value)]) + 4;
      return {
        value,
        label: textLabel(format(value), { show: fits, color: inkOn(SEGMENTS.get(key)), fontSize: 11 }),
        tip: `${line.name}, ${key.replaceAll("_", " ")}: ${FORMATS[kind](value)}`,
        focus: { arm: line.rows[0].arm, language: line.rows[0].language, [named]: key },
      };
    }),
  }));
  const top =
    12 + 22 * Math.ceil((widthOf([series.map(({ name }) => name).join("")]) + 30 * keys.length) / (width - 20));
  const scale =
    kind === "percent"
      ? valueAxis(percentTick, { max: 1, interval: 0.25 })
      : valueAxis(String, { minInterval: kind === "count" ? 1 : 0 });
  return {
    height: top + 32 * lines.length + 26,
    option: {
      legend: {
        top: 0,
        left: 0,
        padding: [2, 0],
        selectedMode: false,
        itemWidth: 13,
        itemHeight: 13,
        itemGap: 12,
        textStyle: { color: INK },
      },
      grid: plotArea(room + 14, top, 20, 26),
      xAxis: scale,
      yAxis: categoryAxis(
        lines.map((line) => line.name),
        room,
      ),
      series,
    },
  };
}

const BUILDERS = {
  slope: slopeChart,
  scatter: scatterChart,
  intervals: intervalChart,
  heatmap,
  matrix: matrixChart,
  bars: barChart,
};

/** A figure's option and size at about this width, or null where it has nothing to show. */
function buildFigure(report, figure, width, filters = NO_FILTERS) {
  const table = report.tables.get(figure.table);
  if (!table || (figure.unranked_only && isRanked(report))) return null;
  const wanted = (row) =>
    Object.entries(figure.where).every(([name, value]) =>
      value.endsWith(":") ? row[name].startsWith(value) : row[name] === value,
    );
  const rows = table.rows.filter((row) => wanted(row) && passesFilters(report, row, filters));
  const built = BUILDERS[figure.kind]({ report, figure, table, rows, width, filters });
  const common = { animation: false, backgroundColor: "#ffffff", textStyle: { fontFamily: FONT } };
  return built && { width, ...built, option: { ...common, ...built.option } };
}

/** A figure as the text of an SVG file. */
function drawFigure(report, figure, filters = NO_FILTERS) {
  const built = buildFigure(report, figure, EXPORT_WIDTH, filters);
  if (!built) return null;
  const chart = echarts.init(null, null, { renderer: "svg", ssr: true, width: built.width, height: built.height });
  chart.setOption(built.option);
  const drawing = chart.renderToSVGString();
  chart.dispose();
  return drawing;
}

function drawAllFigures(report) {
  return Object.fromEntries(
    report.figures.map((figure) => [figure.name, drawFigure(report, figure)]).filter(([, svg]) => svg),
  );
}
