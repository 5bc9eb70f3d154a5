// Rings round the thing that a caption means, and the controls that it asks for.

/** @type {Record<Pointer, string>} */
const ON_THE_TABLE = {
  pot: ".pot",
  "your cards": ".seat.mine .cards",
  "your total": ".seat.mine .total",
  "their cards": ".seat:not(.mine) .card:not(.back)",
  "their draw": ".seat:not(.mine) .note",
};

/** @param {HTMLElement} page */
export function stopPointing(page) {
  for (const element of page.querySelectorAll("[data-pointed]")) {
    element.removeAttribute("data-pointed");
  }
}

/** @param {HTMLElement} page @param {LessonMove} move @param {Decision} decision */
export function pointOut(page, { action, points_at }, decision) {
  const [verb, amount] = action.split(" ");
  const look = { f: "fold", cc: "call", stand: "call" }[verb] ?? "raise";
  const preset = decision.presets.findIndex((offered) => offered.amount === Number(amount));
  const targets = [
    ON_THE_TABLE[points_at],
    `.action.${look}`,
    `.presets > :nth-child(${preset + 1})`,
  ];
  for (const element of page.querySelectorAll(targets.join())) {
    element.setAttribute("data-pointed", "");
  }
}
