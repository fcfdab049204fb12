// The game: what has been written, and what the teacher does next.
// Two classes can have the very same pack, so the file's place is part of the name.
const STORE = `sheets-board ${deal.id} ${location.pathname}`;
const MOST_CHOICES = 200;

// Every state so far, for undo. A state is one or two runs, and a run is a list of words.
// Whether the books are revealed is not stored, so the next class never opens on the answer.
let states = restore();
let unpicked = []; // the sheets that have the call, and have not been named since it was made
const runs = () => states.at(-1);
const sentence = () => runs().at(-1);

function restore() {
  try {
    return JSON.parse(localStorage.getItem(STORE)) ?? [[[]]];
  } catch {
    return [[[]]];
  }
}

// `waiting` is what was typed after the word that is being added.
function commit(newStates, waiting = "") {
  states = newStates.slice(-300);
  try {
    localStorage.setItem(STORE, JSON.stringify(states));
  } catch {
    // Storage is switched off: the board still works until it is reloaded.
  }
  $("word").value = waiting;
  $("picker").reset();
  forgetPick();
  draw();
}

function forgetPick() {
  $("picked").replaceChildren();
  unpicked = [];
}

function add(word, waiting) {
  commit([...states, [...runs().slice(0, -1), [...sentence(), word]]], waiting);
  if (waiting) submit();
}

function offer(words, waiting, message = "", ...extra) {
  const unlisted = words.length - MOST_CHOICES;
  $("query").textContent = `${message} ${unlisted > 0 ? say("unlisted", { count: unlisted }) : ""}`.trim();
  const buttons = words.slice(0, MOST_CHOICES).map((word) => inked("button", word, { type: "button", onclick: () => add(word, waiting) }));
  $("choices").replaceChildren(...extra, ...buttons);
  fitSentences();
}

// Until the scribe types or asks, showing what could follow would spoil the round.
function drawChoices() {
  const [typed, waiting] = firstAndRest($("word").value, sentence());
  offer(typed || isOn("show-list") ? completions(typed, situation(sentence()).followers) : deal.marks, waiting);
}

function draw() {
  const now = situation(sentence());
  $("runs").replaceChildren(...runs().map(run));
  $("again").disabled = runs()[0].length <= deal.context;
  $("no-hands").disabled = !now.canCall;
  drawBooks();
  drawChart(now);
  drawCall(sentence());
  drawChoices();
}

// A word of the text is never completed to a longer one: "a" must not become "and".
function submit() {
  const { boxed, followers } = situation(sentence());
  const [typed, waiting] = firstAndRest($("word").value, sentence());
  if (!typed) return;
  const known = spellings.get(loosely(typed));
  const matches = known ? meantBy(typed, followers) : completions(typed, followers);
  if (matches.length === 1) return add(matches[0], waiting);
  const word = known && !known.includes(typed) ? known[0] : typed;
  const anyway = element("button", { type: "button", onclick: () => add(word, waiting) }, say("anyway"));
  const doubt = say(boxed.length ? "notAfter" : "notBoxed", { word, before: boxed.join(" ") });
  if (matches.length) offer(matches, waiting, say("which"));
  else offer(completions([...typed][0], followers), waiting, doubt, anyway);
  propose(typed, waiting);
}

// Selected, so that typing replaces it and keeps the rest.
function propose(word, waiting) {
  $("word").value = waiting ? `${word} ${waiting}` : word;
  $("word").setSelectionRange(0, word.length);
}

// With a count, one of that many hands. Without, a sheet that has the call, so nobody need count.
function pick() {
  const { canCall, followers } = situation(sentence()), hands = $("hands")?.valueAsNumber;
  const show = (name, number, note) => $("picked").replaceChildren(say(name, { number }), " ", element("small", {}, note));
  const showSheet = (hand, note) => show(hand % 1 ? "slip" : "sheet", String(Math.floor(hand)), note);
  $("picker").reset();
  if (canCall && temperature() !== 1) {
    const word = drawnFrom(chances(followers, temperature()));
    return showSheet(anyOf(followers.get(word)), say("reads", { word: aloud(word) }));
  }
  if (hands) return show("hand", 1 + Math.floor(Math.random() * hands), say("ofHands", { count: hands }));
  if (!unpicked.length) unpicked = canCall ? holdersOf(followers) : deal.sheets.map((_, i) => i + 1);
  const hand = anyOf(unpicked);
  unpicked = unpicked.filter((other) => Math.floor(other) !== Math.floor(hand));
  showSheet(hand, say(canCall && !unpicked.length ? "lastSheet" : "pickAgain"));
}

function playEmptySeat() {
  const { followers } = situation(sentence());
  const asUsual = () => anyOf([...followers].flatMap(([each, sheets]) => sheets.map(() => each)));
  const word = temperature() === 1 ? asUsual() : drawnFrom(chances(followers, temperature()));
  const [, waiting] = firstAndRest($("word").value, sentence());
  offer([word], waiting, say("emptySeat", { word: aloud(word) }));
  propose(word, waiting);
}

// A word that is still in the box was never added, so it goes first, and leaves a gap for the right one.
function undo() {
  const [typed, waiting] = firstAndRest($("word").value, sentence());
  commit(typed || states.length < 2 ? states : states.slice(0, -1), waiting);
  propose("", waiting);
}

function refit() {
  drawCall(sentence());
  fitSentences();
}

function toggle(id) {
  $(id).setAttribute("aria-pressed", !isOn(id));
  draw();
}

for (const [form, act] of [["scribe", submit], ["picker", pick]]) {
  $(form).onsubmit = (event) => {
    event.preventDefault();
    act();
    refit();
    announce(sentence());
  };
}
const ACTIONS = {
  undo,
  clear: () => commit([...states, [[]]]),
  again: () => commit([...states, [runs()[0], runs()[0].slice(0, deal.context + 1)]]),
  "no-hands": playEmptySeat,
  "show-list": () => toggle("show-list"),
  "show-chart": () => toggle("show-chart"),
  slips: () => {
    train(!isOn("slips"));
    forgetPick();
    toggle("slips");
  },
  reveal: () => (isOn("reveal") ? toggle("reveal") : $("sure").showModal()),
  "not-yet": () => $("sure").close(),
  "show-answer": () => ($("sure").close(), toggle("reveal")),
};
onclick = ({ target, detail }) => {
  const button = target.closest("button");
  // Someone on the keyboard keeps their place on a button that they may well press again.
  const staysPut = !detail && button === document.activeElement && button.matches("[aria-pressed], #undo, #pick");
  ACTIONS[button?.id]?.();
  if (button && !staysPut && !$("sure").open) $("word").focus();
  announce(sentence());
};
// Wherever the cursor was left, typing goes to the word.
onkeydown = (event) => {
  const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
  const isTyping = /^\S$|^Process$|^Dead$/u.test(event.key) && !isShortcut;
  const isCount = event.target.id === "hands" && /\d/.test(event.key);
  const isAdrift = /^(Enter|Backspace| )$/.test(event.key) && !event.target.closest("button, input, select");
  if (!(isTyping && !isCount) && !isAdrift) return;
  $("sure").close();
  $("word").focus();
};
$("sure").onclose = () => $("word").focus();
$("temperature").onchange = () => (forgetPick(), draw());
$("word").oninput = drawChoices;
$("hands")?.addEventListener("focus", () => $("hands").select());
onresize = refit;
draw();
announce(sentence());
