// Building the page. Text only ever enters as text nodes, so nothing from an archive becomes markup.

const report = loadReport(JSON.parse(document.getElementById("report-data").textContent));

function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && measured(value)) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.flat().filter((child) => child || child === 0));
  return node;
}

const linkButton = (text, onclick, attributes = {}) =>
  element("button", { type: "button", class: "link", onclick, ...attributes }, text);

function dropdown(label, choices, onchange) {
  const options = choices.map(([value, text]) => element("option", { value }, text));
  const select = element("select", { "aria-label": label, onchange }, options);
  return { select, node: element("label", { class: "pick" }, label, select) };
}

const TONES = new Map([
  ["accepted", "good"],
  ["aligned", "good"],
  ["clear", "good"],
  ["tied", "quiet"],
  ["reversed", "strong"],
  ["unclear", "quiet"],
  ["not_run", "quiet"],
  ["no_code", "quiet"],
  ["no_tests", "quiet"],
  ["no_score", "quiet"],
  ["off", "quiet"],
]);

const tag = (word) =>
  element("span", { class: "tag", "data-tone": TONES.get(word) ?? "bad" }, word.replaceAll("_", " "));

const currentFilters = () => ({
  ...NO_FILTERS,
  ...Object.fromEntries(new FormData(document.getElementById("filters"))),
});
