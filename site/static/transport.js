// How the static site's page reaches sheets: a worker on this device. See the server's own module.
import manifest from "./manifest.js";

const waiting = new Map();
let worker, showProgress, count = 0;

// A worker cannot be interrupted, only ended.
function end(failure) {
  worker?.terminate();
  worker = undefined;
  showProgress(null);
  for (const resolve of waiting.values()) resolve({ failure });
  waiting.clear();
}

function begin() {
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  showProgress(0);
  worker.onerror = () => end("notLoaded");
  worker.onmessage = ({ data: { id, reply, progress, failure } }) => {
    if (failure) return end(failure);
    if (progress === null) keepForOffline();
    if (progress !== undefined) return showProgress(progress);
    waiting.get(id)?.(reply);
    waiting.delete(id);
    if (reply.failure === "noMemory") end(reply.failure); // only a new one gives the memory back
  };
}

export async function send(action, body, signal) {
  const answers = {}, files = [], id = ++count;
  for (const [name, value] of body) {
    if (value instanceof File) files.push({ name: value.name, data: new Uint8Array(await value.arrayBuffer()) });
    else (answers[name] ??= []).push(value);
  }
  if (!worker) begin();
  signal.onabort = () => waiting.has(id) && (end("cancelled"), begin());
  worker.postMessage({ id, action, answers, files });
  return new Promise((resolve) => waiting.set(id, resolve));
}

export function start(progressed) {
  showProgress = progressed;
  begin();
}

// After loading, when the browser's own cache has it all. Only https and localhost allow it.
async function keepForOffline() {
  if (!(await navigator.serviceWorker?.register("offline.js").catch(() => {}))) return;
  await navigator.serviceWorker.ready;
  const button = Object.assign(document.getElementById("keep-offline"), { hidden: false });
  button.onclick = async () => {
    const kept = (name) => fetch(new URL(`../python/${name}.bin`, import.meta.url)).then(async (r) => (await r.blob(), r.ok), () => false);
    button.disabled = true;
    const isWhole = (await Promise.all(manifest.later.map(kept))).every(Boolean);
    button.disabled = isWhole;
    button.textContent = say(isWhole ? "offlineReady" : "notLoaded");
  };
}
