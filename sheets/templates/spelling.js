// Comparing what is typed with what is printed.
// Accents, Hebrew points, Arabic vowels and hamza, and the stroke that stretches an Arabic word.
const LEFT_OFF = /[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0670\u0640]/g;
const TYPED_FOR = { ".": "。۔।", ",": "،、", "?": "؟", ";": "؛", "ا": "ٱ", "ي": "ىی", "ه": "ة", "ك": "ک", "i": "ı" };
const usual = new Map(Object.entries(TYPED_FOR).flatMap(([typed, all]) => [...all].map((each) => [each, typed])));

const folded = (word) => word.normalize("NFKC").replace(/[’‘]/g, "'").toLowerCase();
const loosely = (word) => [...folded(word).normalize("NFD").replace(LEFT_OFF, "")].map((c) => usual.get(c) ?? c).join("");
