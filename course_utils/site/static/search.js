// Search the passages that search.py saved, in place of Sphinx's search. Each result is a section.
(() => {
  const MOST_RESULTS = 40;
  const stemmer = new Stemmer();
  const stems = new Map();

  // R² is the same word as R2, and standardize as standardise. 5.3 is one word.
  function stem(word) {
    if (!stems.has(word)) stems.set(word, stemmer.stemWord(word.replace(/(?<=\w{3})is(?=e|ing|ation)/, "iz")));
    return stems.get(word);
  }
  const wordsOf = (text) => (text.normalize("NFKC").toLowerCase().match(/\d+\.\d+|[\p{L}\p{N}]+/gu) ?? []).map(stem);
  const phraseOf = (text) => wordsOf(text).join(" ").replace(/^(\d+ (?=.))?(the )?/, "");

  // How well a passage answers a query. It has to have every word, in itself or in its heading.
  function merit(query, title, { text, heading, bold, signatures }) {
    const [words, headingWords] = [wordsOf(text), wordsOf(heading)];
    if (!query.words.every((word) => words.includes(word) || headingWords.includes(word))) return 0;
    const isQuery = (term) => phraseOf(term) === query.phrase;
    const fromBest = [
      heading === title && phraseOf(title) === query.phrase,
      query.isInGlossary && bold.some(isQuery), // Other bold words are only emphasis.
      phraseOf(heading) === query.phrase,
      query.words.every((word) => headingWords.includes(word)) || signatures.some(isQuery),
      ` ${words.join(" ")} `.includes(` ${query.phrase} `),
      true,
    ];
    return fromBest.length - fromBest.indexOf(true);
  }

  // Return the best passage of each section that has one. Equal results stay in the course's order.
  function results(query) {
    const sections = new Map();
    for (const [page, { title, passages, quoted }] of Object.entries(PAGES)) {
      for (const passage of passages) {
        const key = `${page} ${passage.heading}`;
        const score = merit(query, title, passage);
        if (score > (sections.get(key)?.score ?? 0)) sections.set(key, { ...passage, page, title, quoted, score });
      }
    }
    return [...sections.values()].sort((a, b) => b.score - a.score);
  }

  function excerpt(query, text) {
    const words = text.split(" ");
    const found = (word) => wordsOf(word).some((part) => query.words.includes(part));
    const from = Math.max(0, words.findIndex(found) - 12);
    const paragraph = make("p", from ? "… " : "", { className: "context" });
    for (const word of words.slice(from, from + 36)) paragraph.append(found(word) ? make("b", word) : word, " ");
    if (words.length > from + 36) paragraph.append("…");
    return paragraph;
  }

  function item(query, { page, title, heading, id, text, quoted }) {
    const words = heading === title ? title : `${title} › ${heading}`;
    const entry = make("li");
    entry.append(make("a", words, { href: `${page}.html#${id}` }), quoted ? excerpt(query, text) : "");
    return entry;
  }

  Search.performSearch = (typed) => {
    const phrase = phraseOf(typed);
    const telling = phrase.split(" ").filter((word) => !stopwords.has(word));
    const entries = PAGES["notebooks/glossary"].passages;
    const isInGlossary = entries.some(({ bold }) => bold.some((term) => phraseOf(term) === phrase));
    const query = { phrase, isInGlossary, words: telling.length ? telling : phrase.split(" ") };
    const found = results(query);
    const list = make("ul", "", { className: "search" });
    list.append(...found.slice(0, MOST_RESULTS).map((result) => item(query, result)));
    const count = found.length > MOST_RESULTS ? `the best ${MOST_RESULTS} of ${found.length}` : found.length;
    const said = found.length ? `Sections found: ${count}.` : "Nothing was found. Try fewer words.";
    document.getElementById("search-results").replaceChildren(make("p", said, { role: "status" }), list);
  };
})();
