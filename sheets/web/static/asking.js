// The page's one way to reach sheets.
import { order } from "./form.js";

// Gives what `read` makes of the response, or else an `error`.
export async function ask(path, read = (response) => response.json()) {
  try {
    const response = await fetch(path + location.search, { method: "POST", body: order() });
    return await (response.ok ? read(response) : response.json());
  } catch {
    return { error: say("noAnswer") };
  }
}
