// How the page reaches a server. The static site puts its own module in this one's place.

// Gives a preview's or an error's fields, a list of texts, or a download's `name` and `blob`.
export async function send(action, body, signal) {
  try {
    const response = await fetch(`${action}?lang=${body.get("lang")}`, { method: "POST", body, signal });
    const disposition = response.headers.get("Content-Disposition");
    if (!disposition) return await response.json();
    const name = disposition.match(/UTF-8''(.+)/)?.[1] ?? disposition.match(/filename="?([^";]+)/)[1];
    return { name: decodeURIComponent(name), blob: await response.blob() };
  } catch {
    return { failure: signal.aborted ? "cancelled" : "noAnswer" };
  }
}

// A server needs no loading, so there is no progress to tell.
export function start() {}
