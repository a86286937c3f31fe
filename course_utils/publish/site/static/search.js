// Add to Sphinx's search: whole titles come first, and each result quotes and leads to a passage.
(() => {
  const wordsOf = (text) => splitQuery(text.toLowerCase());
  const query = new URLSearchParams(location.search).get("q") ?? "";
  const bare = (text) => wordsOf(text).join(" ").replace(/^(\d+ )?(the )?/, "");
  Scorer.score = ([, title, , , score]) => score + 100 * (bare(title) === bare(query));

  const stemmer = new Stemmer();
  const stem = (word) => stemmer.stemWord(word.toLowerCase());
  const wanted = new Set(wordsOf(query).filter((word) => !stopwords.has(word)).map(stem));

  // The first passage with the whole phrase, or else with most of its words.
  function best(passages) {
    const merit = ([, text]) =>
      new Set(wordsOf(text).map(stem).filter((word) => wanted.has(word))).size +
      wordsOf(text).join(" ").includes(bare(query)) / 2;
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
