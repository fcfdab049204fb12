// Runs Python away from the page, so that the page never waits for it. Its name is the page's language.
import manifest from "./manifest.js";
import { loadPyodide } from "./pyodide.js";

const address = (path) => new URL(`../${path}`, import.meta.url);
const DOWNLOADING = 0.7; // of the progress bar; starting Python is the rest
const total = Object.values(manifest.sizes).reduce((sum, size) => sum + size);
const fetched = []; // for the page to keep offline
let received = 0;

// Python cannot wait, but a worker may block.
self.fetchNow = (path) => {
  const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
  try {
    request.open("GET", address(path), false);
    request.send();
  } catch {
    return undefined;
  }
  fetched.push(path);
  return request.status === 200 ? new Uint8Array(request.response) : undefined;
};

const segmenter = new Intl.Segmenter("en", { granularity: "word" });
self.wordsOf = (text) => Array.from(segmenter.segment(text), ({ segment }) => segment);

async function download(name) {
  const response = await fetch(address(`python/${name}.bin`));
  if (!response.ok) throw new Error(name);
  const counter = new TransformStream({
    transform(chunk, onward) {
      postMessage({ progress: (DOWNLOADING * (received += chunk.length)) / total });
      onward.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function start() {
  const names = Object.keys(manifest.sizes);
  const files = await Promise.all(names.map(download)).catch(() => null);
  if (!files) return postMessage({ failure: "notLoaded" });
  const file = (name) => files[names.indexOf(name)];
  const script = new Blob([file("pyodide.asm.mjs")], { type: "text/javascript" });
  const { default: createPyodideModule } = await import(URL.createObjectURL(script));
  // Pyodide takes its two large files only by address.
  self.fetch = async (url) => new Response(file(`${url}`.split("/").at(-1)), { headers: { "Content-Type": "application/wasm" } });
  const pyodide = await loadPyodide({ indexURL: `${address("python/")}`, lockFileContents: manifest.lock, createPyodideModule });
  postMessage({ progress: 0.8 });
  pyodide.FS.writeFile("/tmp/core", new Uint8Array(file("core.zip.xz")));
  pyodide.runPython(`
import gc, io, lzma, os, sys, zipfile
gc.set_threshold(1_000_000, 20, 20)
zipfile.ZipFile(io.BytesIO(lzma.open("/tmp/core").read())).extractall("/app")
os.remove("/tmp/core")
sys.path.insert(0, "/app")`);
  files.length = 0;
  postMessage({ progress: 0.88 });
  const browser = pyodide.pyimport("browser");
  browser.start(manifest.modules, self.name);
  postMessage({ progress: null, fetched });
  return browser;
}

// Whatever escapes Python's own handling leaves it unfit for more, so the page starts another.
function fail(error) {
  console.error(error);
  postMessage({ failure: /NotLoaded/.test(error) ? "notLoaded" : /memory|alloc|RangeError/i.test(error) ? "noMemory" : "failed" });
}

const started = start().catch(fail);

onmessage = async ({ data: { id, action, answers, files } }) => {
  const browser = await started;
  if (!browser) return;
  try {
    const result = browser.answer(action, answers, files);
    const [json, bytes] = result.toJs();
    result.destroy();
    const reply = JSON.parse(json);
    postMessage({ id, reply: bytes ? { ...reply, blob: new Blob([bytes]) } : reply });
  } catch (error) {
    fail(error);
  }
};
