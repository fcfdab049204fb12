// Comparing what is typed with what is printed, as script/spelling.py does. `SPELLING` is from there.
const leftOff = new RegExp(SPELLING.leftOff, "g"), usual = new Map(Object.entries(SPELLING.usuallyTyped));

const exactly = (text) => text.normalize("NFC").replace(/[’‘]/g, "'").trim().replace(/\s+/g, " ");
const unspaced = (text) => exactly(text).replaceAll(" ", "");
const folded = (text) => unspaced(text).normalize("NFKC").toLowerCase();
const loosely = (text) => [...folded(text).normalize("NFD").replace(leftOff, "")].map((c) => usual.get(c) ?? c).join("");
