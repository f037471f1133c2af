// What is typed but not yet sent outlasts a reload, in this browser's own storage.

const TYPED = "textarea, input[type=text]";

const keyOf = (field) => [location.pathname, field.form.id, field.name].join(" ");

export function saveDraft(field) {
  if (field.matches(TYPED)) localStorage.setItem(keyOf(field), field.value);
}

export function dropDrafts(form) {
  for (const field of form.querySelectorAll(TYPED)) localStorage.removeItem(keyOf(field));
}

export function restoreDrafts() {
  for (const field of document.querySelectorAll(TYPED)) {
    const draft = localStorage.getItem(keyOf(field));
    if (draft === null || draft === field.value) continue;
    field.value = draft;
    field.closest("details")?.setAttribute("open", "");
  }
}
