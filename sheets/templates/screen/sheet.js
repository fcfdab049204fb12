// Says whether the call is on this sheet. A mark may be typed as itself or by its name.
const sheet = JSON.parse(document.getElementById("sheet").textContent);
const [called, answer] = ["called", "answer"].map((id) => document.getElementById(id));
const names = new Map(Object.entries(sheet.names));
const aloud = (word) => names.get(word) ?? word;
const rows = [...document.querySelectorAll("tbody tr")];

function matches(typed) {
  const places = [...sheet.pairs.keys()];
  const spellings = (place) => [sheet.pairs[place].slice(0, -1), sheet.pairs[place].slice(0, -1).map(aloud)];
  const unspaced = (text) => text.replace(/\s/g, "");
  // As typed if that finds any, since "the" and "thé" may both be here.
  const tiers = [folded, loosely].map((fold) =>
    places.filter((place) => spellings(place).some((words) => unspaced(fold(words.join(""))) === unspaced(fold(typed)))));
  return tiers.find((found) => found.length) ?? [];
}

document.getElementById("search").onsubmit = (event) => {
  event.preventDefault();
  if (!called.value.trim()) return;
  const found = matches(called.value), place = found[Math.floor(Math.random() * found.length)];
  rows.forEach((row, index) => row.classList.toggle("found", index === place));
  const verdict = found.length ? say("yes", { word: aloud(sheet.pairs[place].at(-1)) }) : say("no");
  // A new node, so that the same answer twice running is announced twice.
  answer.replaceChildren(Object.assign(document.createElement("span"), { textContent: verdict }));
  called.focus();
  called.select();
};
