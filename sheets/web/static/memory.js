// What the teacher has entered. It lasts as long as the tab, through a reload or Back.
const SETTINGS = "sheets-settings", TEXTS = "sheets-texts";

function load(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key)) ?? {};
  } catch {
    return {}; // storage is switched off
  }
}

function store(key, value) {
  try {
    sessionStorage.removeItem(key); // if this is too large, an older text must not come back
    sessionStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

// `edited` holds the controls that she has set, by owner and then by name.
export const settings = { edited: {}, ...load(SETTINGS) };
// `files` holds a list of {name, size, data} for each kind of source. `data` is base64.
export const texts = { pasted: "", files: {}, ...load(TEXTS) };

let areTextsKept = true;
export const keepSettings = () => store(SETTINGS, settings);
export const keepTexts = () => (areTextsKept = store(TEXTS, texts));
export const wouldLoseText = () => !areTextsKept;

// A copy, which stays readable when the file on disk is edited or moved.
export function copyOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, size: file.size, data: reader.result.split("base64,")[1] ?? "" });
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}

const blobs = new WeakMap();

export function blobOf(copy) {
  if (!blobs.has(copy)) {
    const letters = atob(copy.data), bytes = new Uint8Array(letters.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
    blobs.set(copy, new Blob([bytes]));
  }
  return blobs.get(copy);
}
