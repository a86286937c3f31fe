// Add to Sphinx's search: whole titles and phrases come first, American spellings are found, and
// each result quotes and leads to a passage.
(() => {
  const wordsOf = (text) => splitQuery(text.toLowerCase());
  const british = (text) => text.replace(/(standard|regular|normal|general|minim|summar)iz/gi, "$1is");
  const query = british(new URLSearchParams(location.search).get("q") ?? "");
  const search = Search.query;
  Search.query = (text) => search(british(text));
  const bare = (text) => wordsOf(text).join(" ").replace(/^(\d+ )?(the )?/, "");
  const hasPhrase = ([, text]) => ` ${wordsOf(text).join(" ")} `.includes(` ${bare(query)} `);
  Scorer.score = ([page, title, , , score]) =>
    score + 100 * (bare(title) === bare(query)) + 50 * (PASSAGES[page] ?? []).some(hasPhrase);

  const stemmer = new Stemmer();
  const stem = (word) => stemmer.stemWord(word.toLowerCase());
  const wanted = new Set(wordsOf(query).filter((word) => !stopwords.has(word)).map(stem));

  // The first passage with the whole phrase, or else with most of its words.
  function best(passages) {
    const merit = (passage) =>
      new Set(wordsOf(passage[1]).map(stem).filter((word) => wanted.has(word))).size + hasPhrase(passage) / 2;
    const merits = passages.map(merit);
    const most = Math.max(...merits);
    return most > 0 ? passages[merits.indexOf(most)] : undefined;
  }

  function excerpt(text) {
    const words = text.split(" ");
    const found = (word) => wordsOf(word).some((part) => wanted.has(stem(part)));
    const from = Math.max(0, words.findIndex(found) - 12);
    const paragraph = Object.assign(document.createElement("p"), { className: "context" });
    if (from) paragraph.append("… ");
    for (const word of words.slice(from, from + 36)) {
      const mark = Object.assign(document.createElement("b"), { textContent: word });
      paragraph.append(found(word) ? mark : word, " ");
    }
    if (words.length > from + 36) paragraph.append("…");
    return paragraph;
  }

  function quote(item) {
    const link = item.querySelector("a");
    const [page, section] = link.getAttribute("href").split(/\.html#?/);
    const all = PASSAGES[page] ?? [];
    const passages = all.filter(([, , sections]) => !section || sections.includes(section));
    const byTitle = item.matches(".kind-title");
    const passage = byTitle ? passages[0] : best(passages);
    if (!passage) return;
    if (!byTitle) link.hash = passage[0];
    item.append(excerpt(passage[1]));
  }

  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      if (target.matches("ul.search")) addedNodes.forEach(quote);
    }
  }).observe(document.getElementById("search-results"), { childList: true, subtree: true });
})();
