/** Ask at once for every file that a template in the page lists, and wait for the stylesheets.
 * @param {string} id */
export function linkFiles(id) {
  const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById(id));
  const links = [...document.importNode(content, true).querySelectorAll("link")];
  const loaded = links
    .filter(({ rel }) => rel === "stylesheet")
    .map((link) => new Promise((onload, onerror) => Object.assign(link, { onload, onerror })));
  document.head.append(...links);
  return Promise.all(loaded);
}
