const data = JSON.parse(document.getElementById("data").textContent);
const $ = (id) => document.getElementById(id);
const ALL = "*";
const PAGE = 100; // rows are added as the list scrolls, so thousands of cards cost nothing

const cards = data.notes.flatMap(([kind, domain, tasks, location, tags, ordinals, values]) =>
  ordinals.map((ordinal) => ({ kind, domain, tasks, location, tags, ordinal, values })));
let matching = [], current = 0, flipped = false;

function plain(html) {
  const spaced = html.replace(/<\/(?:p|div|li|t[dh]|h\d)>|<br>/g, " ").replace(/<[^>]*>/g, "");
  const named = { lt: "<", gt: ">", amp: "&", nbsp: " " };
  return spaced.replace(/&(lt|gt|amp|nbsp);/g, (_, name) => named[name]);
}

function side(card, isBack) {
  const type = data.types[card.kind];
  const fields = Object.fromEntries(type.fields.map((name, n) => [name, card.values[n]]));
  const template = type.templates[card.kind === "cloze" ? 0 : card.ordinal][Number(isBack)];
  return renderSide(template, fields, card.ordinal, isBack)
    .replace(/(<img [^>]*src=")([^"]*)/g, (_, start, name) => start + data.images[name]);
}

// Like Anki's desktop app, one page whose content is swapped.
function show(index, isBack) {
  [current, flipped] = [index, isBack];
  const card = matching[index], page = $("phone").contentDocument;
  const range = page.createRange();
  page.body.replaceChildren(range.createContextualFragment(card ? side(card, isBack) : ""));
  page.documentElement.scrollTop = 0;
  $("flip").textContent = isBack ? "Show front" : "Show answer";
  $("location").textContent = card ? card.location : "No card matches.";
  while (card && $("list").children.length <= index) addRows();
  $("list").querySelector("[aria-current]")?.removeAttribute("aria-current");
  const row = $("list").children[index];
  row?.setAttribute("aria-current", "true");
  if (innerWidth > 720) row?.scrollIntoView({ block: "nearest" });
}

function step(by) {
  if (matching[current + by]) show(current + by, false);
}

function addRows() {
  const start = $("list").children.length;
  matching.slice(start, start + PAGE).forEach((card, n) => {
    const row = $("list").appendChild(document.createElement("button"));
    const front = card.kind === "cloze" ? renderClozes(card.values[0], card.ordinal + 1, false) : card.values[card.ordinal];
    row.appendChild(document.createElement("span")).textContent = plain(front);
    row.appendChild(document.createElement("small")).textContent = `${card.kind} · ${card.location}`;
    row.onclick = () => show(start + n, false);
  });
}

function filter() {
  const words = $("search").value.toLowerCase().split(/\s+/).filter(Boolean);
  const [domain, task, kind] = ["domain", "task", "kind"].map((id) => $(id).value);
  const text = (card) => (card.text ??= `${plain(card.values.join(" "))} ${card.tags} ${card.location}`.toLowerCase());
  matching = cards.filter((card) =>
    (domain === ALL || card.domain === domain) &&
    (task === ALL || card.tasks.includes(task)) &&
    (kind === ALL || card.kind === kind) &&
    words.every((word) => text(card).includes(word)));
  $("count").textContent = `${matching.length} of ${cards.length} cards`;
  $("list").replaceChildren();
  show(0, false);
}

function offer(id, all, choices) {
  $(id).replaceChildren(...[[ALL, all], ...choices].map(([value, label]) => new Option(label, value)));
}

function offerTasks() {
  offer("task", "All tasks", data.tasks.filter((task) => [ALL, task[2]].includes($("domain").value)));
}

function setNight(on) {
  document.body.classList.toggle("night", on);
  $("phone").contentDocument.body.className = on ? "card nightMode" : "card";
  $("night").setAttribute("aria-pressed", on);
}

function onKey(event) {
  if (event.target.matches("input, select") || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === " " && event.target.matches("main button, .option")) return;
  const action = { " ": () => show(current, !flipped), ArrowLeft: () => step(-1), ArrowRight: () => step(1) }[event.key];
  if (action) {
    event.preventDefault();
    action();
  }
}

$("phone").onload = () => {
  const page = $("phone").contentDocument;
  page.head.appendChild(page.createElement("style")).textContent = data.css;
  document.onkeydown = page.onkeydown = onKey;
  $("search").oninput = $("task").onchange = $("kind").onchange = filter;
  $("domain").onchange = () => (offerTasks(), filter());
  $("list").onscroll = ({ target }) => target.scrollHeight - target.scrollTop < 2 * target.clientHeight && addRows();
  $("flip").onclick = () => show(current, !flipped);
  $("previous").onclick = () => step(-1);
  $("next").onclick = () => step(1);
  $("night").onclick = () => setNight(!document.body.classList.contains("night"));
  setNight(matchMedia("(prefers-color-scheme: dark)").matches);
  filter();
};
document.title = `${data.title} preview`;
$("title").textContent = data.title;
offer("domain", "All domains", data.domains);
offer("kind", "All kinds", [["fact", "Facts"], ["cloze", "Clozes"], ["question", "Questions"]]);
offerTasks();
$("phone").srcdoc = '<!doctype html><base target="_blank"><body class="card">';
