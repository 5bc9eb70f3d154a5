// Without this script, each hand is shown whole.
for (const replay of document.querySelectorAll(".replay")) {
  const steps = replay.querySelectorAll(".steps > li");
  const [back, next] = replay.querySelectorAll("button");
  let at = 0;

  const show = (step) => {
    at = Math.max(0, Math.min(step, steps.length - 1));
    steps.forEach((item, index) => (item.hidden = index !== at));
    for (const card of replay.querySelectorAll("[data-dealt]")) {
      card.hidden = Number(card.dataset.dealt) > at;
    }
    for (const seat of replay.querySelectorAll("[data-folds]")) {
      seat.classList.toggle("folded", Number(seat.dataset.folds) <= at);
    }
    replay.querySelector(".pot").textContent = steps[at].dataset.pot;
    replay.querySelector(".count").textContent = `${at + 1} of ${steps.length}`;
    // Not `disabled`, which would drop the keyboard's focus.
    back.setAttribute("aria-disabled", String(at === 0));
    next.setAttribute("aria-disabled", String(at === steps.length - 1));
  };

  back.addEventListener("click", () => show(at - 1));
  next.addEventListener("click", () => show(at + 1));
  replay.querySelector(".controls").hidden = false;
  show(0);
}

const openLinkedBot = (hash) => document.getElementById(hash.slice(1))?.setAttribute("open", "");
for (const link of document.querySelectorAll('a[href^="#bot-"]')) {
  link.addEventListener("click", () => openLinkedBot(link.hash));
}
if (location.hash.startsWith("#bot-")) openLinkedBot(location.hash);
