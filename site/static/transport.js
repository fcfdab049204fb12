// How the static site's page reaches sheets: a worker on this device. See the server's own module.
import manifest from "./manifest.js";

const address = (path) => new URL(`../${path}`, import.meta.url);
const lang = document.querySelector("[name=lang]").value;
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
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name: lang });
  showProgress(0);
  worker.onerror = () => end("notLoaded");
  worker.onmessage = ({ data: { id, reply, progress, fetched, failure } }) => {
    if (failure) return end(failure);
    if (fetched) keepForOffline(fetched);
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
  for (const [name, weight] of [["Regular", "400"], ["Bold", "700"]]) addFont(name, weight).catch(() => {}); // the device's own will do
}

// From the compressed file that Python will ask for too.
async function addFont(name, weight) {
  const { body } = await fetch(address(`python/Andika-${name}.ttf.bin`));
  const data = await new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  document.fonts.add(new FontFace("Andika", data, { weight }));
}

// In the cache that offline.js answers from. Returns whether all of them are there.
async function keep(paths) {
  const cache = await caches.open(address(""));
  const kept = async (url) => (await cache.match(url)) || cache.add(new Request(url, { cache: "force-cache" }));
  return (await Promise.allSettled([...new Set(paths)].map(address).map(kept))).every(({ status }) => status === "fulfilled");
}

// After loading, when the browser's own cache has it all. Only https and localhost allow it.
async function keepForOffline(fetched) {
  if (!(await navigator.serviceWorker?.register("offline.js").catch(() => {}))) return;
  await navigator.serviceWorker.ready;
  await keep([`${lang}.html`, ...manifest.later.filter((path) => path.startsWith(`pictures/${lang}/`)), ...fetched]);
  const button = Object.assign(document.getElementById("keep-offline"), { hidden: false });
  button.onclick = async () => {
    button.ariaDisabled = "true";
    const isWhole = await keep(manifest.later);
    button.ariaDisabled = String(isWhole);
    document.getElementById("status").textContent = button.textContent = say(isWhole ? "offlineReady" : "notLoaded");
  };
}
