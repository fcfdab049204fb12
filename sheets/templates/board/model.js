// What the room's sheets can say. A token never holds a space, so joined tokens make safe keys.
const deal = JSON.parse(document.getElementById("deal").textContent);
const colourOf = new Map(deal.words.map((word, i) => [word, deal.palette[deal.colours[i]]]));
const texts = deal.texts.map((text) => text.tokens.map((i) => deal.words[i]));
const spaced = texts.map((tokens) => ` ${tokens.join(" ")} `);

// Counts of the next word after each context, and after each shorter opening of one.
const next = new Map();
function learn(pair) {
  for (let length = 0; length <= deal.context; length++) {
    const key = pair.slice(0, length).join(" ");
    if (!next.has(key)) next.set(key, new Map());
    next.get(key).set(pair[length], (next.get(key).get(pair[length]) ?? 0) + 1);
  }
}
for (const tokens of texts) {
  for (let i = deal.context; i < tokens.length; i++) learn(tokens.slice(i - deal.context, i + 1));
}
deal.closing.forEach(learn);

// The longest ending of `words` that some sheet boxes, and what can come after it.
function situation(words) {
  let boxed = words.slice(-deal.context);
  while (!next.has(boxed.join(" "))) boxed = boxed.slice(1);
  return { boxed, followers: next.get(boxed.join(" ")), canCall: boxed.length === deal.context };
}

// Someone with several matches still raises one hand, so a very common word is scaled down.
function expectedHands(followers) {
  const total = [...followers.values()].reduce((sum, count) => sum + count);
  const scale = (Math.min(total, deal.sheets) * deal.copies) / total;
  return [...followers].map(([word, count]) => [word, count * scale]).sort((a, b) => b[1] - a[1]);
}

function quotedIn(words) {
  return deal.texts.filter((_, i) => spaced[i].includes(` ${words.join(" ")} `));
}

function longestQuotation(words) {
  let best = 0;
  for (let start = 0; start < words.length; start++) {
    while (start + best < words.length && quotedIn(words.slice(start, start + best + 1)).length) best++;
  }
  return best;
}

const folded = (word) => word.normalize("NFC").replace(/[’‘]/g, "'").replace("...", "…").toLowerCase();
const unaccented = (word) => folded(word).normalize("NFD").replace(/[\u0300-\u036f]/g, "");
const spellings = new Map();
for (const word of deal.words) spellings.set(folded(word), [...(spellings.get(folded(word)) ?? []), word]);

// Of two words such as "Fox" and "fox": the one that can come next, or else the one that was typed.
function spelt(typed, followers) {
  const all = spellings.get(folded(typed)) ?? [], possible = all.filter((word) => followers.has(word));
  const best = possible.length ? possible : all;
  return best.includes(typed) ? typed : best[0];
}

function completions(typed, followers) {
  return [...followers.keys()]
    .filter((word) => unaccented(word).startsWith(unaccented(typed)))
    .sort((a, b) => a.localeCompare(b));
}
