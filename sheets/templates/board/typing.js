// From what a scribe types in a hurry to the words on the sheets.
const UNSPACED = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Thai}\p{scx=Lao}\p{scx=Khmer}\p{scx=Myanmar}]/u;
const spellings = new Map();
for (const word of deal.words) spellings.set(loosely(word), [...(spellings.get(loosely(word)) ?? []), word]);

// The words that can come next and that `typed` may mean: "fox" and not "Fox", if both can.
function meantBy(typed, followers) {
  const possible = (spellings.get(loosely(typed)) ?? []).filter((word) => followers.has(word));
  const tiers = [(word) => word === typed, (word) => folded(word) === folded(typed), () => true];
  return tiers.map((fits) => possible.filter(fits)).find((words) => words.length) ?? [];
}

// Commonest first.
function completions(typed, followers) {
  return [...followers.keys()]
    .filter((word) => loosely(word).startsWith(loosely(typed)))
    .sort((a, b) => followers.get(b).length - followers.get(a).length || a.localeCompare(b));
}

// How long the first word of a stretch with no spaces could be, longest first.
function lengthsIn(stretch) {
  const parts = (character) => UNSPACED.test(character) || /[^\p{L}\p{M}\p{N}'’-]/u.test(character);
  const inside = Array.from({ length: stretch.length - 1 }, (_, i) => stretch.length - 1 - i);
  return [stretch.length, ...inside.filter((at) => parts(stretch[at - 1]) || parts(stretch[at]))];
}

// The first word of `stretch` as it was typed, cut so that the sheets can say as much as possible.
function firstWord(stretch, words, lookAhead = 4) {
  const { followers } = situation(words);
  const readings = lengthsIn(stretch).flatMap((length) => {
    const typed = stretch.slice(0, length), [word] = meantBy(typed, followers);
    if (!word) return [];
    const rest = length < stretch.length && lookAhead ? firstWord(stretch.slice(length), [...words, word], lookAhead - 1) : null;
    return [{ typed, reach: length + (rest?.reach ?? 0) }];
  });
  if (readings.length) return readings.reduce((best, each) => (each.reach > best.reach ? each : best));
  const known = lengthsIn(stretch).map((length) => stretch.slice(0, length)).find((typed) => spellings.has(loosely(typed)));
  return { typed: known ?? (stretch.match(/^.+?(?=\p{P}*$)/u)?.[0] || stretch), reach: 0 };
}

// What was typed, as its first word and all the rest.
function firstAndRest(line, words) {
  const trimmed = line.replace(/["“”«»„]/g, " ").trim();
  const typed = trimmed && firstWord(trimmed.split(/\s/)[0], words).typed;
  return [typed, trimmed.slice(typed.length).trim()];
}
