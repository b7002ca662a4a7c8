// Appended to simcord's app.js. The block keeps our names apart from its own.
{
  const byId = (id) => document.getElementById(id);
  const timeline = byId("channel-timeline");
  const composer = byId("channel-composer");
  document.title = "Caravanserai preview";

  // Show the newest message, from its top if it is tall, until the visitor scrolls or presses.
  let following = true;
  const latest = () => timeline.querySelector("article:last-of-type");
  const follow = () => following && latest()?.scrollIntoView({ block: "start" });
  const resizes = new ResizeObserver(() => requestAnimationFrame(follow));
  resizes.observe(byId("channel-message-list"));
  resizes.observe(timeline);
  for (const kind of ["wheel", "touchmove", "pointerdown", "keydown"]) {
    timeline.addEventListener(kind, () => (following = false), { passive: true });
  }
  byId("history-older").addEventListener("click", () => (following = false));
  let newest = 0n;
  new MutationObserver(() => {
    const id = BigInt(latest()?.dataset.messageId ?? 0);
    if (id > newest) following = true;
    newest = id > newest ? id : newest;
    follow();
  }).observe(byId("channel-message-list"), { childList: true });

  // Enter sends a command. It picks from a list only after typing or an arrow key, since the
  // list opens again by itself after each pick.
  let choosing = false;
  document.addEventListener("input", (event) => (choosing = event.target.matches(".command-option-input")));
  document.addEventListener("keydown", (event) => {
    if (event.key.startsWith("Arrow")) choosing = true;
    if (event.key !== "Enter" || event.isComposing) return;
    if (!choosing && event.target.matches(".command-chip, .command-option-input")) {
      event.preventDefault();
      event.stopImmediatePropagation();
      composer.requestSubmit();
    }
    choosing = false;
  }, true);

  const skip = document.createElement("select");
  skip.id = "skip-ahead";
  skip.setAttribute("aria-label", "Skip ahead");
  skip.append(new Option("Skip ahead…", ""));
  for (const span of ["hour", "day", "week"]) skip.append(new Option(`1 ${span}`, span));
  skip.addEventListener("change", async () => {
    skip.disabled = true;
    try {
      const headers = { "X-Simcord-Capability": location.hash.slice(1) };
      const response = await fetch(`/api/action?skip=${skip.value}`, { method: "POST", headers });
      const now = new Date((await response.json()).now);
      const when = now.toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
      byId("channel-topic").dataset.skipped = `Skipped to ${when}`;
    } finally {
      skip.value = "";
      skip.disabled = false;
    }
  });
  const label = document.createElement("label");
  label.className = "viewer-control";
  label.append(skip);
  byId("viewer-picker").parentElement.after(label);
}
