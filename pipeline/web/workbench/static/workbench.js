// The workbench's behaviour. Pages come whole from the server, which escapes all text.

import { restoreDrafts, saveDraft } from "./drafts.js";
import { post, submit } from "./forms.js";
import { refresh, watch } from "./live.js";
import { expandAbbreviation } from "./symbols.js";

const PREVIEW_DELAY = 250;

function preview(box) {
  clearTimeout(box.previewTimer);
  box.previewTimer = setTimeout(async () => {
    const { html } = await post("/preview", { text: box.value }).catch(() => ({}));
    if (html !== undefined) box.closest(".pair").querySelector(".preview").innerHTML = html;
  }, PREVIEW_DELAY);
}

function prepare() {
  restoreDrafts();
  for (const box of document.querySelectorAll("[data-preview]")) if (box.value) preview(box);
}

document.addEventListener("input", ({ target }) => {
  if (target.matches(".lean")) expandAbbreviation(target);
  if (target.matches("[data-preview]")) preview(target);
  saveDraft(target);
});

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (await submit(event.target)) await refresh(prepare);
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) event.target.form?.requestSubmit();
});

document.addEventListener("click", async (event) => {
  const copy = event.target.closest("[data-copy]");
  if (copy) {
    await navigator.clipboard.writeText(copy.parentElement.querySelector("pre").textContent);
    copy.textContent = "Copied";
  }
  const step = event.target.closest("main[data-watch] a[href*='?step=']");
  if (step && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    history.pushState(null, "", step.href);
    await refresh(prepare);
    document.getElementById("panel").focus();
  }
});

addEventListener("popstate", () => refresh(prepare));
prepare();
watch(prepare);
