// Asks for a preview whenever the form changes, and shows only the answer to the form as it is now.
import { ask } from "./asking.js";
import { $, element } from "./elements.js";
import { form, isMystery, lacksText, startForm } from "./form.js";
import { linesChanged, showLines } from "./lines.js";

let version = 0, timer, busy = false, wanted = false, wasMystery = false;

function clearError() {
  for (const each of form.querySelectorAll(".error")) each.textContent = "";
  for (const each of form.querySelectorAll("[aria-invalid]")) each.removeAttribute("aria-invalid");
}

function clearPreview() {
  $("picture").hidden = true;
  $("picture").removeAttribute("src");
  $("caption").textContent = "";
  $("summary").replaceChildren();
}

function showError({ error, field = "text" }) {
  clearError();
  const place = $(`${field}-error`) ?? $("text-error");
  const isShown = !place.closest("[hidden]");
  $("status").textContent = isShown ? say("seeTheForm") : error;
  place.textContent = error;
  place.closest("details")?.setAttribute("open", "");
  for (const each of form.querySelectorAll(`[aria-describedby~="${place.id}"]`)) each.setAttribute("aria-invalid", "true");
}

function showPreview({ picture, caption, summary }) {
  if (picture) Object.assign($("picture"), { src: picture, hidden: false });
  $("caption").textContent = caption;
  $("summary").append(...summary.flatMap(([label, text]) => [element("dt", {}, label), element("dd", { dir: "auto" }, text)]));
  $("result").classList.remove("stale");
  $("status").textContent = say("ready");
}

// One request at a time, so that quick typing does not queue up work.
async function preview() {
  wanted = true;
  if (busy) return;
  busy = true;
  while (wanted) {
    wanted = false;
    const asked = version, answer = await ask("preview");
    if (asked !== version) continue;
    clearPreview();
    (answer.error ? showError : showPreview)(answer);
    showLines();
  }
  busy = false;
}

function changed() {
  version++;
  wanted = false;
  clearTimeout(timer);
  clearError();
  linesChanged();
  if (lacksText() || (isMystery() && !wasMystery)) clearPreview();
  wasMystery = isMystery();
  $("result").classList.add("stale");
  $("status").textContent = say(lacksText() ? "needsText" : "working");
  if (!lacksText()) timer = setTimeout(preview, 150);
}

async function attachment(response) {
  const disposition = response.headers.get("Content-Disposition");
  const name = decodeURIComponent(disposition.match(/UTF-8''(.+)/)?.[1] ?? disposition.match(/filename="?([^";]+)/)[1]);
  return { name, blob: await response.blob() };
}

async function download(kind) {
  if (lacksText()) return showError({ error: say("textFirst") });
  $("status").textContent = say("making");
  const asked = version, answer = await ask(`download/${kind}`, attachment);
  if (answer.error) return asked === version && showError(answer);
  const href = URL.createObjectURL(answer.blob);
  element("a", { href, download: answer.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  if (asked === version) $("status").textContent = say("downloaded", { file: answer.name });
}

for (const button of document.querySelectorAll("[data-download]")) button.onclick = () => download(button.dataset.download);
startForm(changed, (error) => showError({ error }));
