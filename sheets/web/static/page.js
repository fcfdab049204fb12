// Asks for a preview whenever the form changes, and shows only the answer to the form as it is now.
import { ask } from "./asking.js";
import { $, element, passFocus } from "./elements.js";
import { form, isMystery, isUntouched, lacksText, learnFrom, rejectFiles, setOne, startForm, whatIsLacking } from "./form.js";
import { linesChanged, showLines } from "./lines.js";
import { followLink } from "./link.js";

const DOUBLE_CLICK = 800; // ms
const first = JSON.parse($("first").textContent), downloading = new Set();
let version = 0, timer, busy = false, wanted = false, subject, shown = {};

function clearError() {
  for (const each of form.querySelectorAll(".error")) each.replaceChildren();
  for (const each of form.querySelectorAll("[aria-invalid]")) each.removeAttribute("aria-invalid");
  $("state").classList.remove("error");
  passFocus($("retry"), $("status"));
  $("retry").hidden = true;
}

function clearPreview() {
  $("picture").hidden = $("caption").parentElement.hidden = $("for-screen").hidden = $("keep-zip").hidden = true;
  $("picture").removeAttribute("src");
  for (const id of ["caption", "summary", "pack", "screen-sheets", "print-note", "zip-note"]) $(id).replaceChildren();
}

function showError({ error, failure, details = [], field = "text", buttons = [], rejected = [] }) {
  clearError();
  // The status line is read out, and is always in sight, as a field on a phone may not be.
  $("status").textContent = details.length > 1 ? say("faults", { count: details.length }) : (error ?? say(failure));
  $("state").classList.toggle("error", failure !== "cancelled");
  $("retry").hidden = !failure;
  if (failure) return;
  const place = $(`${field}-error`) ?? $("text-error");
  const remedy = ({ label, name, value }) => element("button", { type: "button", onclick: () => setOne(name, value) }, label);
  place.append(details.length > 1 ? element("ul", {}, ...details.map((each) => element("li", {}, each))) : error, ...buttons.map(remedy));
  place.closest("details")?.setAttribute("open", "");
  for (const each of form.querySelectorAll(`[aria-describedby~="${place.id}"]`)) each.setAttribute("aria-invalid", "true");
  rejectFiles(rejected);
}

function fileRow({ path, name, pages, note }) {
  const button = (action, onclick) => element("button", { type: "button", id: `${action}-${name}`, ariaLabel: say("onFile", { action: say(action), file: name }), onclick }, say(action));
  const view = pages ? [button("view", () => turnTo(path, 1))] : [];
  return element("li", { ariaCurrent: String(path === shown.file) },
    element("b", {}, element("bdi", { dir: "ltr" }, name)), ...view, button("save", () => download("file", path)), element("small", {}, note));
}

const withReminder = (said) => ($("for-screen").hidden ? said : `${said} ${say("forScreen")}`);

function showPreview({ picture, file, page, files, print, zip, keepsItsDeal, summary }) {
  const { name, pages } = files.find(({ path }) => path === file), focused = document.activeElement.id;
  clearPreview();
  shown = { file, page };
  if (picture) Object.assign($("picture"), { src: picture, hidden: false });
  $("caption").parentElement.hidden = !picture;
  $("caption").textContent = say("pageOf", { file: name, number: page, total: pages });
  // Not `disabled`, which would drop the keyboard's place on the first or last page.
  $("previous").ariaDisabled = String(page <= 1);
  $("next").ariaDisabled = String(page >= pages);
  $("print-note").parentElement.hidden = !print;
  $("print-note").append(...(print ? [print.note, element("br", {}), element("bdi", {}, print.name)] : []));
  $("keep-zip").hidden = !(print && keepsItsDeal);
  $("zip-note").append(element("bdi", {}, zip));
  for (const each of files) $(each.forScreen ? "screen-sheets" : "pack").append(fileRow(each));
  $("for-screen").hidden = !files.some((each) => each.forScreen);
  $("summary").append(...summary.flatMap(([label, text]) => [element("dt", {}, label), element("dd", { dir: "auto" }, text)]));
  $("result").classList.remove("stale");
  $("status").textContent = withReminder(say("ready"));
  $(focused)?.focus({ preventScroll: true });
}

// One request at a time, so that quick typing does not queue up work.
async function preview() {
  wanted = true;
  if (busy) return;
  busy = true;
  while (wanted) {
    wanted = false;
    const asked = version, answer = await ask("preview", { "shown-file": shown.file ?? "", "shown-page": shown.page ?? 1 });
    if (asked !== version) continue;
    if (!answer.failure) learnFrom(answer);
    if (answer.summary) showPreview(answer);
    else (clearPreview(), showError(answer));
    if (!answer.failure) showLines();
  }
  busy = false;
}

function turnTo(file, page) {
  shown = { file, page };
  version++;
  preview();
}

function changed() {
  version++;
  wanted = false;
  clearTimeout(timer);
  clearError();
  linesChanged();
  // A page that was being viewed may name the texts, or belong to another material.
  const now = `${form.elements.material.value} ${isMystery()}`;
  if (lacksText() || (now !== subject && isMystery())) clearPreview();
  shown = now === subject && !isMystery() ? { file: shown.file } : {};
  subject = now;
  if (first && isUntouched()) return showPreview(first), showLines();
  $("result").classList.add("stale");
  $("status").textContent = say(!lacksText() ? "working" : whatIsLacking("needsText"));
  if (!lacksText()) timer = setTimeout(preview, 150);
}

async function download(kind, file = "") {
  if (lacksText()) return showError({ error: say(whatIsLacking("textFirst")) });
  const key = `${version} ${kind} ${file}`, asked = version;
  if (downloading.has(key)) return;
  downloading.add(key);
  $("status").textContent = say("making");
  const answer = await ask(`download/${kind}`, { "shown-file": file });
  setTimeout(() => downloading.delete(key), DOUBLE_CLICK);
  if (!answer.blob) return asked === version && showError(answer);
  const href = URL.createObjectURL(answer.blob);
  element("a", { href, download: answer.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  const said = say("downloaded", { file: answer.name });
  if (asked === version) $("status").textContent = kind === "print" ? withReminder(said) : said;
}

for (const button of document.querySelectorAll("[data-download]")) button.onclick = () => download(button.dataset.download);
for (const [id, step] of [["previous", -1], ["next", 1]]) {
  $(id).onclick = () => $(id).ariaDisabled === "true" || turnTo(shown.file, Math.max(1, (shown.page ?? 1) + step));
}
$("for-screen-note").textContent = say("forScreen");
$("retry").onclick = changed;
$("to-downloads").onclick = () => document.querySelector("[data-download]:not([hidden])").focus();
startForm(changed, (error) => showError({ error }), followLink);
