// The list of samples, and the view of one.

const TOKEN_CLASSES = [null, "comment", "keyword", "string", "number", "name", "name", "builtin"];
const FOCUS_COLUMNS = ["arm", "language", "difficulty", "verdict", "rejection", "reason", "error_code", "fix"];
const FOCUS_MARKS = ["rule", "concept", "category"];

const sampleTable = decodeTable({ ...report.samples, title: "Samples" });
sampleTable.rows.forEach((row, index) => (row.marks = sampleTable.marks[index]));
const samplesById = new Map(sampleTable.rows.map((row) => [row.sample_id, row]));
const sampleList = { view: null, focus: [], chips: element("div", { class: "chips" }) };
let evidence = null;

/** Parsed on first use: it is most of the page's size. */
function evidenceOf(sampleId) {
  evidence ??= JSON.parse(document.getElementById("report-evidence").textContent);
  return evidence.samples[sampleId];
}

function sampleLink(sampleId) {
  const id = element("code", {}, sampleId);
  return samplesById.has(sampleId) ? linkButton(id, () => openSample(sampleId), { "data-sample": sampleId }) : id;
}

function inFocus(row, [name, value]) {
  if (name === "topic") return row.topics.split(";").includes(value);
  if (value === "unclassed") return !row.rejection && !["", "accepted", "no_code", "not_run"].includes(row.verdict);
  return FOCUS_MARKS.includes(name) ? row.marks.includes(`${name}:${value}`) : row[name] === value;
}

function setFocus(focus) {
  sampleList.focus = focus;
  const chips = focus.map((entry) => {
    const text = `${entry[0].replace("_", " ")}: ${wording(report, ...entry)}`;
    const remove = () => setFocus(focus.filter((other) => other !== entry));
    return element(
      "button",
      { type: "button", class: "small", "aria-label": `Remove ${text}`, onclick: remove },
      `${text} ×`,
    );
  });
  sampleList.chips.replaceChildren(...chips);
  sampleList.view.show(sampleList.view.rowsAtFirst);
}

/** List the samples behind a row of any table. */
function focusSamples(row) {
  const focus = [...FOCUS_COLUMNS, ...FOCUS_MARKS].filter(
    (name) => typeof row[name] === "string" && row[name] && row[name] !== ALL,
  );
  const slice = row.slice && row.slice !== ALL ? [splitSlice(row.slice)] : [];
  const accepted = row.population === "accepted" ? [["verdict", "accepted"]] : [];
  setFocus([...focus.map((name) => [name, row[name]]), ...slice, ...accepted]);
  location.hash = "samples";
  const heading = document.querySelector("#samples h2");
  heading.focus({ preventScroll: true });
  heading.parentElement.scrollIntoView();
}

function mountSamples(slot) {
  const search = element("input", {
    type: "search",
    placeholder: "Search by task or sample id",
    "aria-label": "Search samples",
  });
  const found = (row) => `${row.task_id} ${row.sample_id}`.toLowerCase().includes(search.value.trim().toLowerCase());
  const keep = (row) => found(row) && sampleList.focus.every((entry) => inFocus(row, entry));
  const view = new TableView(sampleTable, { keep, rowsAtFirst: 20 });
  search.addEventListener("input", () => view.show(view.rowsAtFirst));
  slot.append(
    element("div", { class: "card" }, element("div", { class: "picks" }, search, sampleList.chips), view.nodes),
  );
  sampleList.view = view;
  return view;
}

/** Tools put code between backticks. */
const withCode = (message) =>
  message.split(/`([^`]+)`/).map((part, index) => (index % 2 ? element("code", {}, part) : part));

/** The code, with each finding under its line. */
function codeListing({ lines, given, notes }) {
  if (!lines.length) return element("p", { class: "empty" }, "No code was found in the reply.");
  const rows = lines.flatMap((pieces, index) => {
    const text = element("code");
    for (let at = 0; at < pieces.length; at += 2)
      text.append(element("span", { class: TOKEN_CLASSES[pieces[at]] }, pieces[at + 1]));
    const here = notes.filter(([line]) => Math.min(line, lines.length) === index + 1);
    const kind = here.length ? "line marked" : given.includes(index + 1) ? "line given" : "line";
    const remarks = here.map(([, category, rule, message]) =>
      element(
        "p",
        { class: "note", "data-category": category },
        element("strong", {}, category),
        " ",
        withCode(message),
        " ",
        element("span", {}, rule),
      ),
    );
    return [element("div", { class: kind, "data-line": index + 1 }, text), ...remarks];
  });
  return element("div", { class: "listing" }, rows);
}

function sampleFacts(row) {
  const facts = [
    ["Cases passed", row.correctness > 0 && row.correctness < 1 && FORMATS.percent(row.correctness)],
    ["Rejection", [row.rejection, wording(report, "reason", row.reason), row.error_code].filter(Boolean).join(" · ")],
    ["Passes with a fix", wording(report, "fix", row.fix)],
    ["Round", row.round],
    ["Difficulty", row.difficulty],
    ...Object.entries({
      Quality: row.quality,
      Structure: row.structure_score,
      Rules: row.rule_score,
      Lint: row.lint_score,
    }).map(([name, score]) => [name, measured(score) && FORMATS.score(score)]),
  ];
  const known = [["Verdict", row.verdict && tag(row.verdict)], ...facts].filter(([, value]) => value);
  return element(
    "dl",
    { class: "facts" },
    known.map(([name, value]) => element("div", {}, element("dt", {}, name), element("dd", {}, value))),
  );
}

function sampleEvidence(detail) {
  const block = (text) => element("pre", {}, text);
  const folded = (title, text) => text && element("details", {}, element("summary", {}, title), block(text));
  const failure = Object.entries(detail.failure ?? {}).flatMap(([name, value]) => [
    element("dt", {}, name),
    element("dd", {}, block(value)),
  ]);
  return [
    detail.diagnostic && [element("h3", {}, "Diagnostic"), block(detail.diagnostic)],
    detail.failure && [element("h3", {}, "First failing case"), element("dl", { class: "case" }, failure)],
    element("h3", {}, "Code"),
    detail.given.length > 0 &&
      element("p", { class: "caption" }, "Shaded lines came from the prompt, and are not charged to the model."),
    codeListing(detail),
    detail.cut && element("p", { class: "caption" }, "Shortened here; qualikit show prints all of it."),
    folded("Raw reply", detail.reply),
    folded("Problem statement", evidence.statements[detail.statement]),
  ].flat();
}

function openSample(sampleId) {
  const [row, detail] = [samplesById.get(sampleId), evidenceOf(sampleId)];
  const dialog = document.getElementById("sample");
  const title = element(
    "div",
    {},
    element("h2", { id: "sample-title" }, row.task_id),
    element(
      "p",
      { class: "caption" },
      `${row.arm} · ${wording(report, "language", row.language)} · `,
      element("code", {}, sampleId),
    ),
  );
  const close = element("button", { type: "button", class: "small", onclick: () => dialog.close() }, "Close");
  const body = detail ? sampleEvidence(detail) : element("p", { class: "empty" }, "Code is left out of this report.");
  dialog.replaceChildren(element("article", {}, element("header", {}, title, close), sampleFacts(row), body));
  dialog.showModal();
  dialog.scrollTop = 0;
}
