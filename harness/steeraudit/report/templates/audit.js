// The table of all checks. Only the rows on show are in the document, and every value goes in as text.
const FIELDS = ["id", "says", "section", "verdict", "source", "published", "observed", "tolerance", "reason",
  "details", "rerun", "beside", "models", "conclusions"];
const FIRST_ROWS = 10, MORE_ROWS = 200;

const byId = (id) => document.getElementById(id);
const { strings, rows, tones } = JSON.parse(byId("data").textContent);
const checks = rows.map((row) => {
  const check = Object.fromEntries(FIELDS.map((name, i) => [name, strings[row[i]]]));
  check.rerun = check.rerun.replaceAll("\0", check.id);
  check.conclusions = check.conclusions.split(" ");
  check.text = [check.id, check.says, check.section, check.verdict, check.source, check.published, check.observed,
    check.reason, check.beside, check.models].join("\n").toLowerCase();
  return check;
});
const filters = ["search", "verdict", "evidence", "conclusion"].map(byId);
const body = document.querySelector("#found tbody");
let found = checks;

function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.filter(Boolean));
  return made;
}

function tableRow(check) {
  return element("tr", {},
    element("td", { class: "says" }, check.says,
      check.reason && element("small", { class: "why" }, check.reason),
      element("details", {},
        element("summary", {}, element("code", {}, check.id)),
        element("small", {}, check.section, check.beside && `. Beside ${check.beside}`),
        check.details && element("small", {}, check.details),
        element("code", { class: "command" }, check.rerun))),
    element("td", {},
      element("span", { class: `badge ${tones[check.verdict]}` }, check.verdict), element("small", {}, check.source)),
    element("td", { "data-name": "Published" }, check.published),
    element("td", { "data-name": "Observed" }, check.observed),
    element("td", { "data-name": "Tolerance", class: "aside" }, check.tolerance));
}

function show(count) {
  body.append(...found.slice(body.rows.length, body.rows.length + count).map(tableRow));
  const [shown, matching, all] = [body.rows, found, checks].map((list) => list.length.toLocaleString("en"));
  byId("count").textContent = `${matching} of ${all} checks match. Showing ${shown}; open an id for its command.`;
  byId("more").hidden = body.rows.length === found.length;
}

function filter() {
  const [search, verdict, evidence, conclusion] = filters.map((input) => input.value);
  const words = search.toLowerCase().split(/\s+/);
  found = checks.filter((check) =>
    (!verdict || check.verdict === verdict) && check.source.startsWith(evidence) &&
    (!conclusion || check.conclusions.includes(conclusion)) && words.every((word) => check.text.includes(word)));
  body.replaceChildren();
  show(FIRST_ROWS);
}

for (const input of filters) input.addEventListener("input", filter);
byId("more").addEventListener("click", () => show(MORE_ROWS));
for (const link of document.querySelectorAll("[data-conclusion]")) {
  link.addEventListener("click", () => {
    for (const input of filters) input.value = "";
    byId("conclusion").value = link.dataset.conclusion;
    filter();
  });
}
filter();
