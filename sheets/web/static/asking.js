// The page's one way to reach sheets, and to stop it.
import { $, passFocus } from "./elements.js";
import { order } from "./form.js";
import { send, start } from "./transport.js";

const LONG = 1500; // ms, after which a job can be stopped
const running = new Set();
let isLoading = false;

function offerToStop() {
  const isOffered = !isLoading && [...running].some((job) => job.isLong);
  if (!isOffered) passFocus($("cancel"), $("status"));
  $("cancel").hidden = !isOffered;
}

// `more` adds fields to the form's own. A `failure` is no fault of the form, and may be tried again.
export async function ask(action, more = {}) {
  const body = order(), job = new AbortController();
  for (const [name, value] of Object.entries(more)) body.set(name, value);
  running.add(job);
  const timer = setTimeout(() => ((job.isLong = true), offerToStop()), LONG);
  const answer = await send(action, body, job.signal);
  clearTimeout(timer);
  running.delete(job);
  offerToStop();
  return answer;
}

$("cancel").onclick = () => running.forEach((job) => job.abort());

// `share` runs from 0 to 1, and is null once nothing is loading.
start((share) => {
  isLoading = share !== null;
  $("progress").hidden = !isLoading;
  $("progress").value = share ?? 0;
  $("progress").title = say("loading", { percent: Math.round(100 * share) });
  $("state").dataset.loading = isLoading ? $("progress").title : "";
  offerToStop();
});
