// Goes on from index.html to the page in the browser's language, as a server would choose it.
const codes = document.currentScript.dataset.codes.split(" ");
const tagOf = (code) => code.replace("_", "-").toLowerCase();
const wanted = [new URLSearchParams(location.search).get("lang") ?? "", ...navigator.languages].map(tagOf);
const offered = wanted.flatMap((tag) => [tag, tag.split("-")[0]]).map((tag) => codes.find((code) => tagOf(code) === tag));
location.replace(`${offered.find(Boolean) ?? "en"}.html${location.hash}`);
