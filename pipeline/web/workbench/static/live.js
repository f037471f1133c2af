// Keeps a run's page up to date, without disturbing what a person is doing on it.

const POLL_DELAY = 600;

let latest = 0;

export async function refresh(prepare) {
  if (!document.querySelector("main[data-watch]")) return;
  const turn = ++latest;
  const text = await (await fetch(location.href)).text();
  if (turn !== latest) return;
  const page = new DOMParser().parseFromString(text, "text/html");
  const [main, focused, scroll] = [page.querySelector("main"), document.activeElement, scrollY];
  const link = focused.getAttribute("href");
  for (const fresh of main.querySelectorAll("[data-keep]")) {
    const old = main.contains(fresh) && document.getElementById(fresh.id);
    if (old) fresh.replaceWith(old);
  }
  document.querySelector("main").replaceWith(main);
  document.title = page.title;
  const again = [...main.querySelectorAll("a")].find((each) => each.getAttribute("href") === link);
  const refocus = focused.isConnected ? focused : again ?? document.getElementById(focused.id);
  refocus?.focus({ preventScroll: true });
  scrollTo(0, scroll);
  prepare();
}

export async function watch(prepare) {
  for (let main; (main = document.querySelector("main[data-watch]")); ) {
    const notice = document.getElementById("offline");
    try {
      const version = await (await fetch(main.dataset.watch)).json();
      if (version !== main.dataset.version) await refresh(prepare);
      notice.textContent = "";
    } catch {
      notice.textContent = "The server does not answer. Nothing is lost: start it again.";
    }
    await new Promise((resolve) => setTimeout(resolve, POLL_DELAY));
  }
}
