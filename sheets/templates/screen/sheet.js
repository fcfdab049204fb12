// Says whether the call is on this sheet. A mark may be typed as itself, by its name or both.
const sheet = JSON.parse(document.getElementById("sheet").textContent);
const [called, answer] = ["called", "answer"].map((id) => document.getElementById(id));
const names = new Map(Object.entries(sheet.names));
const aloud = (word) => names.get(word) ?? word;
const rows = [...document.querySelectorAll("tbody tr")];

const FOLDS = { loosely, folded, unspaced, exactly };

// The places of the pairs with that call. With a `fold`, it overrules each spelling's own.
function matches(typed, fold) {
  const fits = ([spelling, own]) => FOLDS[fold ?? own](spelling) === FOLDS[fold ?? own](typed);
  return [...sheet.calls.keys()].filter((place) => sheet.calls[place].some(fits));
}

function verdictOn(typed, place) {
  if (place !== undefined) return say("yes", { word: aloud(sheet.pairs[place].at(-1)) });
  const [near] = matches(typed, "loosely");
  return near === undefined ? say("no") : say("nearly", { word: sheet.pairs[near].slice(0, -1).map(aloud).join(" ") });
}

document.getElementById("search").onsubmit = (event) => {
  event.preventDefault();
  if (!called.value.trim()) return;
  const found = matches(called.value), place = found[Math.floor(Math.random() * found.length)];
  rows.forEach((row, index) => row.classList.toggle("found", index === place));
  // A new node, so that the same answer twice running is announced twice.
  answer.replaceChildren(Object.assign(document.createElement("span"), { textContent: verdictOn(called.value, place) }));
  called.focus({ preventScroll: true });
  called.select();
  // Much enlarged, the window holds little more than these two.
  for (const part of [called, answer]) part.scrollIntoView({ block: "nearest" });
};
