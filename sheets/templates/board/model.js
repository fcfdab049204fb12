// What the room's sheets can say. A token never holds a space, so joined tokens make safe keys.
const deal = JSON.parse(document.getElementById("deal").textContent);
const colourOf = new Map(deal.words.map((word, i) => [word, deal.palette[deal.colours[i]]]));
const rankOf = new Map(deal.words.map((word, i) => [word, i]));
const nameOf = new Map(Object.entries(deal.names));
const spaced = deal.texts.map((text) => ` ${text.tokens.map((i) => deal.words[i]).join(" ")} `);
const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

// After each context, and each shorter opening of one: the hands that have each next word. A hand is
// its sheet's number, and the two that a slip raises are that and a fraction.
const next = new Map();
function learn(sheets, fraction) {
  sheets.forEach((held, index) => {
    for (let at = 0; at < held.length; at += deal.context + 1) {
      const pair = held.slice(at, at + deal.context + 1).map((i) => deal.words[i]);
      pair.forEach((word, length) => {
        const key = pair.slice(0, length).join(" ");
        if (!next.has(key)) next.set(key, new Map());
        if (!next.get(key).has(word)) next.get(key).set(word, []);
        next.get(key).get(word).push(index + 1 + fraction);
      });
    }
  });
}

function train(withSlips) {
  next.clear();
  learn(deal.sheets, 0);
  for (const fraction of withSlips ? [0.25, 0.5] : []) learn(deal.slips, fraction);
}
train(false);

// What is boxed at the end of `words`, and what can come next. After a dead end, a new pair is read
// out word by word, and nothing is called until it is whole.
function situation(words) {
  let boxed = [], canCall = false;
  words.forEach((word, index) => {
    const ending = words.slice(Math.max(0, index + 1 - deal.context), index + 1);
    if (!canCall && next.get(boxed.join(" ")).has(word)) canCall = boxed.length === deal.context;
    else canCall = ending.length === deal.context && next.has(ending.join(" "));
    if (canCall) boxed = ending;
    else boxed = boxed.length < deal.context && next.has([...boxed, word].join(" ")) ? [...boxed, word] : [];
  });
  return { boxed, canCall, followers: next.get(boxed.join(" ")) };
}

const holdersOf = (followers) => [...new Set([...followers.values()].flat())];

// Someone with several matches still raises one hand, so each of their words has a part of it.
function expectedHands(followers) {
  const matches = new Map();
  for (const sheet of [...followers.values()].flat()) matches.set(sheet, (matches.get(sheet) ?? 0) + 1);
  const hands = (sheets) => sheets.reduce((sum, sheet) => sum + deal.copies / matches.get(sheet), 0);
  return [...followers].map(([word, sheets]) => [word, hands(sheets)]).sort((a, b) => b[1] - a[1]);
}

// Each word's chance, likeliest first. Its hands are raised to the power 1 / temperature.
function chances(followers, temperature) {
  const hands = [...followers].map(([word, all]) => [word, new Set(all).size]);
  hands.sort((a, b) => b[1] - a[1] || rankOf.get(a[0]) - rankOf.get(b[0]));
  const weights = hands.map(([, count], place) => (temperature ? count ** (1 / temperature) : Number(!place)));
  const total = weights.reduce((sum, weight) => sum + weight);
  return hands.map(([word], place) => [word, weights[place] / total]);
}

function drawnFrom(wordsAndChances) {
  let left = Math.random();
  return (wordsAndChances.find(([, chance]) => (left -= chance) < 0) ?? wordsAndChances[0])[0];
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
