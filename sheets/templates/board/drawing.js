// The parts of the page. The texts' words only ever reach it as text nodes.
const $ = (id) => document.getElementById(id);
const direction = document.body.dataset.direction;
const isOn = (id) => $(id)?.getAttribute("aria-pressed") === "true";
const temperature = () => Number($("temperature").value);
const MOST_BARS = 6;
// The marks that the eye needs no name for, but that a screen reader passes over.
const spoken = new Map(Object.entries(JSON.parse($("spoken").textContent)));
const aloud = (word) => nameOf.get(word) ?? spoken.get(word) ?? word;

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// A mark alone is a speck from the back of the room, so it has its name, as on the paper.
function spelling(word) {
  const letters = element("bdi", { className: deal.marks.includes(word) ? "mark" : "", ...(deal.language && { lang: deal.language }) }, word);
  if (spoken.has(word)) Object.assign(letters, { role: "img", ariaLabel: aloud(word) });
  return nameOf.has(word) ? [letters, element("span", { className: "name" }, nameOf.get(word))] : [letters];
}

function inked(tag, word, properties = {}) {
  const made = element(tag, properties, ...spelling(word));
  made.style.color = colourOf.get(word)?.ink ?? "#555";
  return made;
}

// Stops at `least`, where the words wrap or scroll instead.
function shrinkToFit(boxes, most, least, fits) {
  for (let size = most; size >= least; size *= 0.92) {
    for (const box of boxes) box.style.fontSize = `${size}rem`;
    if (boxes.every(fits)) break;
  }
}

// Only the first word's colour is called.
function called(word, place) {
  const { ink, cue, path } = colourOf.get(word);
  const box = element("span", { className: "box" });
  box.innerHTML = `<svg viewBox="0 0 100 100" aria-hidden="true"><path d="${path}"/></svg>`;
  box.append(...spelling(word));
  box.style.setProperty("--ink", ink);
  return element("div", {}, box, place ? "" : element("span", { className: "cue", dir: document.dir }, cue));
}

function step(words, index) {
  const { boxed, followers } = situation(words.slice(0, index)), word = words[index];
  const made = element("span", { className: "step" }, inked("span", word));
  const isEnd = (each) => deal.ends.includes(each);
  const opener = (!index || isEnd(words[index - 1])) && !isEnd(word) && deal.openers[words.slice(index).find(isEnd)];
  if (opener) made.firstChild.prepend(opener);
  made.classList.toggle("stray", !followers.has(word));
  if (isOn("reveal")) {
    const sources = quotedIn([...boxed, word]).map((text) => text.label).join(" ");
    const otherwise = followers.get(word)?.some(Number.isInteger) ? "join" : "onASlip";
    made.append(element("small", { dir: "ltr" }, sources || (followers.has(word) ? say(otherwise) : "?")));
  }
  return made;
}

function verdict(words) {
  const count = deal.texts.length;
  if (words.length <= deal.context + 1) return "";
  if (quotedIn(words).length) return say("quotation", { count });
  return `${say(deal.isCut ? "newInPart" : "new", { count })} ${say("copied", { count: longestQuotation(words) })}`;
}

function run(words, index, all) {
  const line = element("div", { className: "sentence", dir: direction, tabIndex: 0 }, ...words.map((_, i) => step(words, i)));
  if (!words.length) line.append(element("span", { className: "empty", dir: document.dir }, say("empty")));
  const heading = all.length > 1 ? [element("h2", {}, say(index ? "secondRun" : "firstRun"))] : [];
  return element("section", { className: "run" }, ...heading, line, element("p", { className: "verdict" }, verdict(words)));
}

function fitSentences() {
  const lines = [...document.querySelectorAll(".sentence")];
  shrinkToFit(lines, 4.2, 1.5, (line) => line.scrollHeight <= line.clientHeight);
  for (const line of lines) line.scrollTop = line.scrollHeight;
}

function drawBooks() {
  $("answer").hidden = !isOn("reveal");
  const books = isOn("reveal") ? deal.texts : [];
  $("books").replaceChildren(...books.map((t) => element("li", {}, element("b", {}, t.label), element("bdi", {}, t.credit))));
}

function drawCall(written) {
  const { boxed, canCall } = situation(written), isStuck = written.length && !boxed.length;
  if (!canCall) return $("call").replaceChildren(element("p", { className: "prompt" }, say(isStuck ? "stuck" : "begin")));
  const words = element("div", { className: "called", dir: direction }, ...boxed.map(called));
  $("call").replaceChildren(element("h2", {}, say("call")), words);
  shrinkToFit([words], 3.6, 2, () => words.scrollWidth <= words.clientWidth && words.clientHeight < innerHeight / 5);
}

// For a screen reader: whatever the last action changed, and nothing that it did not.
let told = { words: [] };
function announce(words) {
  const { boxed, canCall } = situation(words);
  const now = {
    words,
    verdict: verdict(words),
    books: isOn("reveal") ? deal.texts.map((text) => `${text.label}: ${text.credit}.`).join(" ") : "",
    call: canCall ? `${say("call")} ${boxed.map(aloud).join(" ")}, ${colourOf.get(boxed[0]).cue}` : $("call").textContent,
  };
  const kept = told.words.every((word, index) => word === words[index]) ? told.words.length : 0;
  const written = words.slice(kept).map(aloud).join(" ") || (told.words.length > words.length ? say("empty") : "");
  const changed = (part) => (now[part] === told[part] ? "" : now[part]);
  const news = [written, written ? now.call : changed("call"), changed("verdict"), changed("books")].filter(Boolean);
  if (news.length) $("news").replaceChildren(...news.map((each) => element("span", {}, each, " ")));
  told = now;
}

function drawChart({ followers, canCall }) {
  $("chart").hidden = !(canCall && isOn("show-chart"));
  if ($("chart").hidden) return;
  const isUsual = temperature() === 1, hands = isUsual ? expectedHands(followers) : chances(followers, temperature());
  const figure = (n) => (isUsual ? figures.format(Math.max(1, Math.round(n))) : say("percent", { number: Math.round(100 * n) }));
  const shown = hands.length > MOST_BARS ? hands.slice(0, MOST_BARS - 1) : hands;
  const cells = shown.flatMap(([word, count]) => {
    const bar = element("i");
    Object.assign(bar.style, { width: `${(75 * count) / hands[0][1]}%`, background: colourOf.get(word).ink });
    return [inked("span", word), element("span", { className: "bar" }, bar, figure(count))];
  });
  if (shown !== hands) cells.push(element("span", { className: "rest" }, say("others", { count: hands.length - shown.length })));
  const isExact = hands.every(([, count]) => Number.isInteger(count));
  $("chart").replaceChildren(element("h2", {}, say(isUsual ? (isExact ? "chart" : "roughChart") : "chances")), element("div", { id: "bars" }, ...cells));
}
