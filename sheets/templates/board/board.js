// The page. The texts' words only ever reach it as text nodes.
const $ = (id) => document.getElementById(id);
const direction = document.body.dataset.direction;
// Two classes can have the very same pack, so the file's place is part of the name.
const STORE = `sheets-board ${deal.id} ${location.pathname}`;
const MOST_CHOICES = 200, MOST_BARS = 7;

// Every state so far, for undo. A state is one or two runs, and a run is a list of words.
// Whether the books are revealed is not stored, so the next class never opens on the answer.
let states = restore();
const runs = () => states.at(-1);
const sentence = () => runs().at(-1);
const isOn = (id) => $(id)?.getAttribute("aria-pressed") === "true";

function restore() {
  try {
    return JSON.parse(localStorage.getItem(STORE)) ?? [[[]]];
  } catch {
    return [[[]]];
  }
}

function commit(newStates) {
  states = newStates.slice(-300);
  try {
    localStorage.setItem(STORE, JSON.stringify(states));
  } catch {
    // Storage is switched off: the board still works until it is reloaded.
  }
  $("word").value = "";
  $("picked").replaceChildren();
  draw();
  $("word").focus();
}

const add = (word) => commit([...states, [...runs().slice(0, -1), [...sentence(), word]]]);

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function inked(tag, word, properties = {}) {
  const made = element(tag, properties, word);
  made.style.color = colourOf.get(word)?.ink ?? "#555";
  return made;
}

function called(word) {
  const { ink, cue, path } = colourOf.get(word);
  const box = element("span", { className: "box" });
  box.innerHTML = `<svg viewBox="0 0 100 100" aria-hidden="true"><path d="${path}"/></svg>`;
  box.append(element("bdi", {}, word));
  box.style.background = ink;
  return element("div", {}, box, element("span", { className: "cue", dir: document.dir }, cue));
}

function step(words, index) {
  const pair = words.slice(Math.max(0, index - deal.context), index + 1);
  const made = element("span", { className: "step" }, inked("bdi", words[index]));
  const onASheet = next.get(pair.slice(0, -1).join(" "))?.has(words[index]);
  made.classList.toggle("stray", !onASheet);
  if (isOn("reveal")) {
    const sources = quotedIn(pair).map((text) => text.label).join(" ");
    made.append(element("small", { dir: "ltr" }, sources || (onASheet ? say("join") : "?")));
  }
  return made;
}

function verdict(words) {
  const count = deal.texts.length;
  if (words.length <= deal.context + 1) return "";
  if (quotedIn(words).length) return say("quotation", { count });
  return `${say(deal.isCut ? "newInPart" : "new", { count })} ${say("copied", { count: longestQuotation(words) })}`;
}

function drawRun(words, index, all) {
  const line = element("div", { className: "sentence", dir: direction }, ...words.map((_, i) => step(words, i)));
  if (!words.length) line.append(element("span", { className: "empty", dir: document.dir }, say("empty")));
  const heading = all.length > 1 ? [element("h2", {}, say(index ? "secondRun" : "firstRun"))] : [];
  return element("section", { className: "run" }, ...heading, line, element("p", { className: "verdict" }, verdict(words)));
}

function fitSentences() {
  const lines = [...document.querySelectorAll(".sentence")];
  for (let size = 5.5; size > 1.5; size *= 0.92) {
    for (const line of lines) line.style.fontSize = `${size}rem`;
    if (lines.every((line) => line.scrollHeight <= line.clientHeight)) break;
  }
}

function drawCall({ boxed, canCall }) {
  if (canCall && sentence().length > deal.context) {
    const words = element("div", { className: "called", dir: direction }, ...boxed.map(called));
    $("call").replaceChildren(element("h2", {}, say("call")), words);
    for (let size = boxed.length > 1 ? 2.3 : 3.8; size > 1; size *= 0.9) {
      words.style.fontSize = `${size}rem`;
      if (words.scrollWidth <= words.clientWidth) break;
    }
    return;
  }
  const stuck = sentence().length > deal.context;
  $("call").replaceChildren(element("p", { className: "prompt" }, say(stuck ? "stuck" : "begin")));
}

function drawChart({ followers, canCall }) {
  $("chart").hidden = !(canCall && isOn("show-chart"));
  if ($("chart").hidden) return;
  const hands = expectedHands(followers);
  const shown = hands.length > MOST_BARS ? hands.slice(0, MOST_BARS - 1) : hands;
  const cells = shown.flatMap(([word, count]) => {
    const bar = element("i");
    Object.assign(bar.style, { width: `${(80 * count) / hands[0][1]}%`, background: colourOf.get(word).ink });
    return [inked("bdi", word), element("span", { className: "bar" }, bar, figures.format(count))];
  });
  if (shown !== hands) cells.push(element("span"), element("span", {}, say("others", { count: hands.length - shown.length })));
  $("chart").replaceChildren(...cells);
}

function offer(words, message = "", ...extra) {
  $("query").textContent = message;
  const buttons = words.slice(0, MOST_CHOICES).map((word) => inked("button", word, { type: "button", onclick: () => add(word) }));
  for (const button of buttons) button.classList.toggle("mark", deal.marks.includes(button.textContent));
  $("choices").replaceChildren(...extra, ...buttons);
}

// Until the scribe types or asks, showing what could follow would spoil the round.
function drawChoices() {
  const typed = $("word").value.trim();
  offer(typed || isOn("show-list") ? completions(typed, situation(sentence()).followers) : deal.marks);
}

function draw() {
  $("runs").replaceChildren(...runs().map(drawRun));
  $("books").hidden = !isOn("reveal");
  const books = isOn("reveal") ? deal.texts : [];
  $("books").replaceChildren(...books.map((t) => element("li", {}, element("b", {}, t.label), element("bdi", {}, t.credit))));
  $("undo").disabled = states.length < 2;
  $("again").disabled = runs()[0].length <= deal.context;
  drawChart(situation(sentence()));
  drawCall(situation(sentence()));
  drawChoices();
  fitSentences();
}

// A word of the text is never completed to a longer one: "a" must not become "and".
function submit(typed) {
  const { boxed, followers } = situation(sentence());
  const known = spelt(typed, followers);
  const matches = completions(typed, followers);
  const word = known ?? (matches.length === 1 ? matches[0] : typed);
  if (followers.has(word)) {
    add(word);
    return true;
  }
  const doubt = say(boxed.length ? "notAfter" : "notBoxed", { word, before: boxed.join(" ") });
  const anyway = element("button", { type: "button", onclick: () => add(word) }, say("anyway"));
  if (!known && matches.length) offer(matches, say("which"));
  else offer(completions(typed[0], followers), doubt, anyway);
  return false;
}

$("scribe").onsubmit = (event) => {
  event.preventDefault();
  const typed = $("word").value.split(/\s+/).filter(Boolean).flatMap((word) => {
    const endsInMark = word.length > 1 && !spellings.has(folded(word)) && deal.marks.includes(word.at(-1));
    return endsInMark ? [word.slice(0, -1), word.at(-1)] : [word];
  });
  while (typed.length && submit(typed[0])) typed.shift();
  $("word").value = typed.join(" ");
};
$("word").oninput = drawChoices;
$("undo").onclick = () => commit(states.slice(0, -1));
$("clear").onclick = () => commit([...states, [[]]]);
$("again").onclick = () => commit([...states, [runs()[0], runs()[0].slice(0, deal.context + 1)]]);
$("picker").onsubmit = (event) => {
  event.preventDefault();
  const hands = $("hands").valueAsNumber;
  const number = 1 + Math.floor(Math.random() * hands);
  $("picked").replaceChildren(say("hand", { number }), " ", element("small", {}, say("ofHands", { count: hands })));
};
for (const toggle of document.querySelectorAll("[aria-pressed]")) {
  toggle.onclick = () => {
    toggle.setAttribute("aria-pressed", !isOn(toggle.id));
    draw();
  };
}
onresize = draw;
draw();
