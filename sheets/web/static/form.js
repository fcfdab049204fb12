// Keeps the form and the tab's memory in step.
import { $, element } from "./elements.js";
import { blobOf, copyOf, keepSettings, keepTexts, settings, texts } from "./memory.js";

export const form = $("order");
const FOR_EVERY_MATERIAL = ["paper", "mono", "large", "mystery"];
export const LINE_OPTIONS = ["keep_lines", "drop_lines", "first_line", "last_line"];
export const FOR_ONE_TEXT = ["title", "author", "start", "end", "line", "keep_all", ...LINE_OPTIONS];

const material = () => form.elements.material.value;
const takes = () => form.querySelector("[name=material]:checked").dataset.takes;
const kind = () => takes().replace("optional ", "");
const from = () => (takes() === "nothing" ? "none" : form.elements.from.value);
const files = () => texts.files[kind()] ?? [];
const takesSeveral = () => ["texts", "classes"].includes(kind());
const isGroup = () => "several" in form.elements.story.selectedOptions[0].dataset;
const isTick = (input) => input.type === "checkbox" || input.type === "radio";
const isSetInOptions = (input) => input && input.type !== "hidden" && (isTick(input) ? input.checked : input.value);
const named = (name) => form.querySelectorAll(`[name="${name}"]`);
let fromTheFiles = {}; // what the last answer told of them: a deal's `stored` settings, and `isSecret`
export const isMystery = () => Boolean(form.elements.mystery?.checked || (from() === "files" && fromTheFiles.isSecret && !form.elements.mystery));
// A pack's deal.json or its zip, given alone to a material that keeps its sheets.
const hasDeal = () => "keepsSheets" in form.querySelector("[name=material]:checked").dataset
  && from() === "files" && files().length === 1 && /\.(json|zip)$/i.test(files()[0].name);
const isTheDeals = (name) => hasDeal() && Boolean(named(name)[0]?.closest("[data-stored]"));
const dealOwner = () => `deal ${kind()}`;
export const isVeiled = () => isMystery() && $("peek").ariaExpanded !== "true";
const takesDeal = () => takes() === "deal";
export const whatIsLacking = (usual) => ({ deal: "dealFirst", classes: "classesFirst" })[takes()] ?? usual;
export const lacksText = () => (from() === "files" ? !files().length : from() === "pasted" && !texts.pasted.trim());

// Whose setting it is: a title stays with its text, and a head count with its material or its deal.
function owner(name) {
  if (isTheDeals(name)) return dealOwner();
  if (FOR_ONE_TEXT.includes(name)) return from() === "story" ? `story ${form.elements.story.value}` : from();
  if (takesDeal() && named(name)[0]?.closest("[data-stored]")) return material(); // so that it starts as the pack's own
  return [...FOR_EVERY_MATERIAL, "material", "story"].includes(name) ? "" : material();
}

function remember(name, values) {
  (settings.edited[owner(name)] ??= {})[name] = values;
  // A story that she has worked on is her choice, and stays when the language changes.
  if (owner(name).startsWith("story ") && values.some(Boolean)) remember("story", [form.elements.story.value]);
  keepSettings();
}

function forgetText(source) {
  delete settings.edited[source];
  keepSettings();
}

export function setLines(values) {
  for (const name of LINE_OPTIONS) remember(name, [(values[name] ?? []).join(",")]);
  update({ name: "lines" });
}

// Line numbers mean nothing once the text has other lines. Returns whether any were chosen.
function forgetLines(source) {
  const own = settings.edited[source] ?? {}, had = LINE_OPTIONS.some((name) => own[name]?.[0]);
  for (const name of LINE_OPTIONS) delete own[name];
  return had;
}

// As a control has it. One that offers "As it was" stays at that.
function storedValues(name) {
  const value = isTheDeals(name) ? fromTheFiles.stored?.[name] : undefined;
  if (value === undefined || [...named(name)].some((input) => input.value === "same")) return undefined;
  return value === false ? [] : [value === true ? "yes" : String(value)];
}

// Until the deal has been read, its head count is not known.
const unknownValues = (name) => (isTheDeals(name) && named(name)[0].type === "number" ? [""] : undefined);

function recallStored() {
  for (const input of form.querySelectorAll("[data-stored] [name]")) {
    const isBeingTyped = input === document.activeElement && settings.edited[owner(input.name)]?.[input.name];
    if (!isBeingTyped) recall(input.name);
  }
}

export function learnFrom({ stored, isSecret = fromTheFiles.isSecret }) {
  const wasMystery = isMystery();
  fromTheFiles = { stored, isSecret };
  if (hasDeal()) recallStored();
  if (stored?.mystery && form.elements.mystery) form.elements.mystery.checked = true;
  if (isMystery() !== wasMystery) showOrVeil();
}

function recall(name, values = settings.edited[owner(name)]?.[name] ?? storedValues(name) ?? unknownValues(name)) {
  for (const input of named(name)) {
    if (isTick(input)) input.checked = values?.includes(input.value) ?? input.defaultChecked;
    else if (input.type === "hidden") input.value = values?.[0] ?? "";
    else if (values || input.tagName !== "SELECT") input.value = values?.[0] ?? input.defaultValue;
  }
}

function showMaterial() {
  $("options").replaceChildren($(`options-${material()}`).content.cloneNode(true));
  $("source").hidden = takes() === "nothing";
  $("no-source").textContent = say(kind() === "table" ? "ourTable" : "noText");
  $("files-help").textContent = say({ table: "tableFiles", deal: "dealFile", classes: "classFiles" }[kind()] ?? "textFiles");
  $("files").multiple = takesSeveral();
  const labels = [...form.querySelectorAll("[data-for]")];
  for (const label of labels) label.hidden = !takes().includes(label.dataset.for);
  const offered = labels.filter((label) => !label.hidden).map((label) => label.control.value);
  recall("from", [offered.includes(settings[kind()]) ? settings[kind()] : offered[0]]);
  for (const input of $("options").querySelectorAll("[name]")) recall(input.name);
  for (const name of FOR_ONE_TEXT) named(name)[0]?.setAttribute("data-secret", "");
  $("own-sheets")?.toggleAttribute("open", [...$("own-sheets").querySelectorAll("input")].some(isSetInOptions));
}

function showSource(changed) {
  for (const part of form.querySelectorAll("[data-from]")) part.hidden = part.disabled = part.dataset.from !== from();
  $("deal-language").hidden = $("deal-language").disabled = !hasDeal();
  $("page-language").hidden = hasDeal();
  if (!changed.name) recallStored();
  for (const name of FOR_ONE_TEXT) if (name !== changed.name) recall(name);
  if (FOR_ONE_TEXT.some((name) => isSetInOptions(named(name)[0])) && !changed.name) $("more").open = true;
  if (form.elements.mystery) {
    // Several texts switch it on. Only the teacher ever switches it off.
    const several = from() === "files" ? files().length > 1 : from() === "story" && isGroup();
    if (several && !settings.hadSeveral) remember("mystery", ["yes"]);
    settings.hadSeveral = several;
    recall("mystery");
    if (hasDeal() && fromTheFiles.stored?.mystery) form.elements.mystery.checked = true;
    keepSettings();
  }
  showOrVeil();
}

function showOrVeil() {
  $("veil").hidden = !isMystery();
  if (!isMystery()) $("peek").ariaExpanded = "false";
  const veiled = isVeiled();
  $("peek").textContent = say(veiled ? "show" : "hide");
  form.classList.toggle("veiled", veiled);
  form.elements.story.toggleAttribute("data-secret", !isGroup());
  $("file-list").replaceChildren(...files().map((file, index) => {
    const name = veiled ? say("secretName", { number: index + 1 }) : file.name;
    const remove = element("button", { type: "button", ariaLabel: say("removeFile", { file: name }) }, say("remove"));
    remove.onclick = () => {
      setFiles(files().filter((other) => other !== file));
      $("files").focus();
    };
    return element("li", {}, element("bdi", {}, name), remove);
  }));
}

function textsChanged() {
  $("kept").textContent = keepTexts() ? "" : say("notKept");
}

function setFiles(chosen) {
  const names = (list) => list.map((file) => file.name).join("/");
  if (kind() === "texts" && files().length && names(chosen) !== names(files())) forgetText("files");
  forgetText(dealOwner());
  fromTheFiles = {};
  texts.files[kind()] = chosen;
  textsChanged();
  recall("from", [(settings[kind()] = "files")]);
  update({});
}

// A file with the name of one in the list is a newer copy of it, and takes its place.
async function addFiles(added) {
  const size = (list) => list.reduce((sum, file) => sum + file.size, 0);
  const others = files().filter((file) => !added.some(({ name }) => name === file.name));
  if (size(others) + size(added) > form.dataset.mostBytes) return onRefusal(form.dataset.tooLarge);
  const copies = await Promise.all(added.map(copyOf)).catch(() => null);
  if (!copies) return onRefusal(say("unreadable"));
  const newer = (file) => {
    const index = copies.findIndex(({ name }) => name === file.name);
    return index < 0 ? file : copies.splice(index, 1)[0];
  };
  // The voting model is one table and a pack one deal, so another takes its place.
  const listed = files().map(newer).filter((file) => !file.isRejected && (takesSeveral() || !copies.length));
  const replaces = copies.length < added.length, lost = replaces && forgetLines("files");
  setFiles([...listed, ...copies]);
  if (replaces) $("kept").textContent ||= say("replaced") + (lost ? ` ${say("choicesLost")}` : "");
}

export function order() {
  const body = new FormData(form), edited = settings.edited[dealOwner()] ?? {};
  // Beside a deal, whatever is sent overrules it: so only what she changed is, even a tick taken off.
  for (const { name, type, value } of hasDeal() ? form.querySelectorAll("[data-stored] [name]") : []) {
    if (!(name in edited) || (type === "number" && !value)) body.delete(name);
    else if (type === "checkbox" && value === "yes" && !body.has(name)) body.set(name, "no");
  }
  for (const file of from() === "files" ? files() : []) body.append("files", blobOf(file), file.name);
  return body;
}

let onChange, onRefusal;

function update(changed) {
  showSource(changed);
  onChange();
}

function entered(input) {
  const { name } = input;
  if (name === "from") {
    settings[kind()] = input.value;
  } else if (name === "pasted") {
    if (texts.pasted.trim() && !input.value.trim()) forgetText("pasted");
    const count = (text) => text.split("\n").length;
    const lost = count(texts.pasted) !== count(input.value) && forgetLines("pasted");
    texts.pasted = input.value;
    textsChanged();
    if (lost) $("kept").textContent ||= say("choicesLost");
  } else {
    remember(name, [...named(name)].filter((each) => !isTick(each) || each.checked).map((each) => each.value));
  }
  keepSettings();
  if (name === "material") (fromTheFiles = {}), showMaterial();
  update(["material", "from", "story"].includes(name) ? {} : input);
}

export function startForm(changed, refused, started) {
  [onChange, onRefusal] = [changed, refused];
  form.onsubmit = (event) => event.preventDefault();
  form.oninput = ({ target }) => {
    if (target !== $("files")) return entered(target);
    addFiles([...target.files]);
    target.value = "";
  };
  form.elements.pasted.onbeforeinput = ({ target: { value, selectionStart, selectionEnd } }) => {
    const survives = value.slice(0, selectionStart) + value.slice(selectionEnd);
    if (value.trim() && !survives.trim()) forgetText("pasted");
  };
  $("peek").onclick = () => {
    $("peek").ariaExpanded = String($("peek").ariaExpanded !== "true");
    showOrVeil();
  };
  document.ondragover = (event) => (event.dataTransfer.types.includes("Files") ? event.preventDefault() : undefined);
  document.ondrop = (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    if (takes() !== "nothing") addFiles([...event.dataTransfer.files]);
  };
  // After the browser's own restoring of controls, which on Back would undo this.
  window.onpageshow = () => {
    for (const name of ["material", "story"]) recall(name);
    if (!material()) named("material")[0].checked = true;
    if (!form.elements.story.value) form.elements.story.selectedIndex = 0;
    form.elements.pasted.value = texts.pasted;
    $("peek").ariaExpanded = "false";
    showMaterial();
    update({});
    started();
  };
}

// As the page first comes.
export const isUntouched = () => !Object.keys(settings.edited).length && from() === "story";

export function setOne(name, value) {
  remember(name, [value]);
  recall(name);
  update({ name });
  named(name)[0].closest("details")?.setAttribute("open", "");
  ([...named(name)].find((input) => input.checked) ?? named(name)[0]).focus();
}

// From a link. A value that the page does not offer is passed over.
export function setAll(values) {
  const offered = (name) => [...(name === "story" ? form.elements.story.options : named(name))].some(({ value }) => value === values.get(name));
  for (const name of ["material", "story"].filter(offered)) remember(name, [values.get(name)]), recall(name);
  if (offered("from")) settings[kind()] = values.get("from");
  showMaterial();
  settings.hadSeveral = from() === "story" && isGroup();
  const isLeft = (name) => isTheDeals(name) || (FOR_ONE_TEXT.includes(name) && from() !== "story");
  for (const { name } of $("options").querySelectorAll("[name]")) if (!isLeft(name)) remember(name, values.getAll(name)), recall(name);
  showMaterial();
  update({});
}

// A file that could not be read makes way for the next that she adds.
export function rejectFiles(places) {
  if (from() === "files") files().forEach((file, place) => (file.isRejected = places.includes(place)));
}
