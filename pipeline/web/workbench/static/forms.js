// Sends a form as JSON, and shows the server's answer under it.

import { dropDrafts } from "./drafts.js";

export async function post(address, fields) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(address, { method: "POST", headers, body: JSON.stringify(fields) })
    .catch(() => { throw new Error("The server does not answer. What you typed is kept."); });
  const answer = await response.json().catch(() => ({ detail: "The server failed. See its terminal." }));
  if (response.ok) return answer;
  throw new Error(Array.isArray(answer.detail) ? answer.detail[0].msg : answer.detail);
}

// Whether the server took it.
export async function submit(form) {
  const [button, output] = [form.querySelector("button"), form.querySelector("output")];
  if (button.disabled) return false;
  const named = [...form.elements].filter((field) => field.name);
  const fields = named.map((field) => [field.name, field.type === "checkbox" ? field.checked : field.value]);
  [button.disabled, output.className, output.textContent] = [true, "faint", "Working…"];
  try {
    const { go, said } = await post(form.action, Object.fromEntries(fields));
    dropDrafts(form);
    [output.className, output.textContent] = ["", said];
    if (go) location.assign(go);
    return !go;
  } catch (error) {
    [output.className, output.textContent] = ["fault", error.message];
    return false;
  } finally {
    button.disabled = false;
  }
}
