// Searches the page as the reader types. It is a small cousin of the program's own search, and uses the same
// keywords, questions and slang.
{
  /**
   * @typedef {{topic: string, names: string[], answer: string, isHouseRule: boolean, overruledBy: string[]}} AbsentRule
   * @type {{articles: Record<string, {title: string, keywords: string[], questions: string[]}>, absent: AbsentRule[],
   *   slang: [string[], string[]][], fillers: string[], nothingFound: string}}
   */
  const { articles, absent, slang, fillers, nothingFound } = embedded.search;
  /**
   * @typedef {{element: HTMLElement, title: string, texts: string[]}} Topic
   * @typedef {{topic: Topic, weight: number, isName: boolean, length: number}} Passage
   * @typedef {Map<string, number>} Readings Stems that a typed word may stand for, each with its closeness.
   */
  const weights = { title: 1.25, keyword: 1, question: 0.7, summary: 0.4, body: 0.16 };
  const mostHits = 12;
  const box = inputs("#query")[0];
  const isFiller = new Set(fillers);

  /** @type {Record<string, string>} */
  const spelt = { ð: "th", þ: "th", æ: "ae", œ: "oe", ø: "o", ß: "ss" };
  /** @param {string} text */
  const wordsOf = (text) =>
    text
      .toLowerCase()
      .normalize("NFD")
      .replace(/\p{M}|['’]s\b|['’]/gu, "")
      .replace(/[ðþæœøß]/g, (letter) => spelt[letter])
      .replace(/([mvln])our/g, "$1or")
      .replace(/fense/g, "fence")
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  /** @param {string} word */
  const stemOf = (word) => word.replace(/^(.{3,}?)(ing|ed|es|s|e)$/, "$1").replace(/^(.{2,}([^slf]))\2$/, "$1");
  /** @param {string} text */
  const stemsOf = (text) => wordsOf(text).filter((word) => !isFiller.has(word)).map(stemOf);

  /** @type {Topic[]} */
  const topics = [];
  /** @type {Map<string, Passage[]>} */
  const index = new Map();
  /** @type {Map<string, string[]>} */
  const meanings = new Map();

  /**
   * @param {Topic} topic
   * @param {string} text
   * @param {number} weight
   */
  const addPassage = (topic, text, weight) => {
    const stems = new Set(stemsOf(text));
    const passage = { topic, weight, isName: weight >= weights.question, length: stems.size };
    for (const stem of stems) (index.get(stem) ?? index.set(stem, []).get(stem))?.push(passage);
  };

  const buildIndex = () => {
    /** @param {Element} element */
    const textOf = (element) => {
      const copy = /** @type {Element} */ (element.cloneNode(true));
      for (const badge of all(".badge", copy)) badge.remove();
      const parts = Array.from(copy.matches("tr") ? copy.children : [copy], (part) => part.textContent);
      return parts.join(" · ").replace(/\s+([.,:;])/g, "$1");
    };
    for (const element of all(".topic")) {
      const topic = { element, title: textOf(element.children[0]), texts: all("p, tr", element).map(textOf) };
      topics.push(topic);
      // A roll table's name shouldn't outdo the article that explains it.
      addPassage(topic, articles[element.id]?.title ?? topic.title, element.matches("details") ? weights.question : weights.title);
      for (const keyword of articles[element.id]?.keywords ?? []) addPassage(topic, keyword, weights.keyword);
      for (const question of articles[element.id]?.questions ?? []) addPassage(topic, question, weights.question);
      for (const rule of absent.filter((each) => each.topic === element.id))
        rule.names.forEach((name) => addPassage(topic, name, weights.question));
      topic.texts.forEach((text, i) => addPassage(topic, text, i === 0 ? weights.summary : weights.body));
    }
    for (const [said, meant] of slang) {
      for (const key of said.map((each) => wordsOf(each).map(stemOf).join("")))
        meanings.set(key, [...(meanings.get(key) ?? []), ...meant.flatMap(stemsOf)]);
    }
  };

  /**
   * Whether one letter more, less, changed or swapped would make them the same.
   * @param {string} a
   * @param {string} b
   */
  const isTypo = (a, b) => {
    let i = 0;
    while (i < a.length && a[i] === b[i]) ++i;
    const isSwap = a[i] === b[i + 1] && a[i + 1] === b[i] && a.slice(i + 2) === b.slice(i + 2);
    return isSwap || [[1, 1], [1, 0], [0, 1]].some(([x, y]) => a.slice(i + x) === b.slice(i + y));
  };

  /**
   * @param {string[]} words
   * @returns {Readings[]} For each word that isn't a filler.
   */
  const termsOf = (words) => {
    const stems = words.map(stemOf);
    /** @type {Readings[]} */
    const terms = stems.map((stem) => new Map([[stem, 1]]));
    /** @type {(at: number, stem: string, closeness: number) => void} */
    const allow = (at, stem, closeness) => void terms[at].set(stem, Math.max(closeness, terms[at].get(stem) ?? 0));
    stems.forEach((stem, at) => {
      const isKnown = index.has(stem) || meanings.has(stem);
      const isLast = at === stems.length - 1;
      for (const other of isFiller.has(words[at]) ? [] : index.keys()) {
        if (other.startsWith(stem) && (isLast || stem.length > 3)) allow(at, other, !isKnown ? 0.9 : isLast ? 0.6 : 0.45);
        else if (!isKnown && stem.length > 3 && (isTypo(stem, other) || stem.startsWith(other) && other.length > 3 && other.length > stem.length - 3))
          allow(at, other, 0.7);
      }
      // Neighbours may be one word to the rules, as "shield wall" is, or one piece of slang.
      for (let end = at + 1; end <= Math.min(at + 3, stems.length); ++end) {
        for (let i = at; i < end; ++i) {
          if (end > at + 1) allow(i, stemOf(words.slice(at, end).join("")), 1);
          for (const meant of meanings.get(stems.slice(at, end).join("")) ?? []) allow(i, meant, 0.7);
        }
      }
    });
    return terms.filter((_, at) => !isFiller.has(words[at]));
  };

  /**
   * Rare words count for more than common ones, and so does a name or a question that is most of the query.
   * @param {Readings[]} terms
   * @returns {Topic[]} Best first.
   */
  const rank = (terms) => {
    /** @type {Map<Passage, number[]>} */
    const matches = new Map();
    terms.forEach((readings, term) => {
      for (const [stem, closeness] of readings) {
        for (const passage of index.get(stem) ?? []) {
          const found = matches.get(passage) ?? terms.map(() => 0);
          found[term] = Math.max(found[term], closeness);
          matches.set(passage, found);
        }
      }
    });
    const rarities = terms.map((_, term) => {
      const holders = new Set([...matches].filter(([, found]) => found[term] > 0).map(([passage]) => passage.topic));
      return holders.size ? Math.log(1.5 + topics.length / (holders.size + 1)) : 0;
    });
    const total = rarities.reduce((a, b) => a + b, 0);
    /** @param {number[]} byTerm */
    const weighed = (byTerm) => byTerm.reduce((sum, value, term) => sum + (value * rarities[term]) / total, 0);

    /** @type {Map<Topic, {best: number[], mentions: number[], name: number}>} */
    const evidence = new Map();
    for (const [{ topic, weight, isName, length }, found] of matches) {
      const soFar = evidence.get(topic) ?? { best: terms.map(() => 0), mentions: terms.map(() => 0), name: 0 };
      const covered = isName ? Math.min(1, found.filter(Boolean).length / length) : 1;
      found.forEach((closeness, term) => {
        soFar.best[term] = Math.max(soFar.best[term], weight * closeness * (0.5 + 0.5 * covered));
        soFar.mentions[term] += closeness * (isName ? 1 : 0.5);
      });
      if (isName) soFar.name = Math.max(soFar.name, weight * covered * weighed(found) ** 2);
      evidence.set(topic, soFar);
    }
    const scored = [...evidence].map(([topic, { best, mentions, name }]) => {
      const strength = weighed(best.map((value, term) => value + 0.2 * Math.log1p(mentions[term])));
      return { topic, score: strength * (0.5 + 0.5 * weighed(best.map(Math.sign))) + 0.7 * name };
    });
    return scored.sort((a, b) => b.score - a.score).map(({ topic }) => topic);
  };

  /**
   * The summary, or a passage that holds more of the query, with the words that matched marked.
   * @param {Topic} topic
   * @param {Readings[]} terms
   * @returns {(Node | string)[]}
   */
  const snippetOf = (topic, terms) => {
    /** @param {string} text */
    const held = (text) => terms.filter((readings) => stemsOf(text).some((stem) => readings.has(stem))).length;
    const text = topic.texts.reduce((best, each) => (held(each) > held(best) ? each : best), topic.texts[0] ?? "");
    const shown = text.replace(/^(.{150,}?)\s.+/s, "$1…");
    return shown.split(/([\p{L}\p{M}\p{N}]+)/u).map((piece) => (held(piece) ? make("mark", "", piece) : piece));
  };

  /**
   * @param {Topic} topic
   * @param {string} className
   * @param {(Node | string)[]} snippet
   */
  const hitOf = ({ element, title }, className, snippet) => {
    const link = make("a", className, make("b", "", title), make("span", "", ...snippet));
    link.setAttribute("href", `#${element.id}`);
    link.addEventListener("click", () => element.toggleAttribute("open", element.matches("details")));
    return make("li", "", link);
  };

  /** @param {Topic | undefined} topic */
  const isHouseRule = (topic) => topic?.element.classList.contains("house") ?? false;

  /**
   * Whoever types a whole title wants that topic. A house rule has the stronger claim, and keeps a claim when only
   * endings and fillers differ.
   * @param {Topic} topic
   * @param {string} text
   * @returns {number} 0 for no claim.
   */
  const claimOfTitle = (topic, text) => {
    // The heading of a house rule says that it is one, which its title doesn't.
    const title = articles[topic.element.id]?.title ?? topic.title;
    const typed = wordsOf(text).join();
    if ([title, topic.title].some((each) => wordsOf(each).join() === typed)) return isHouseRule(topic) ? 3 : 2;
    const [own, wanted] = [title, text].map((each) => [...new Set(stemsOf(each))].sort().join());
    return isHouseRule(topic) && own !== "" && own === wanted ? 1 : 0;
  };

  /**
   * The absent rule whose name is most of the query, and at least half. A club's own comes before Fyrd's.
   * @param {string[]} typed Stems.
   * @returns {AbsentRule | undefined}
   */
  const denialFor = (typed) => {
    const named = absent.flatMap((rule) => rule.names.map((name) => ({ rule, stems: stemsOf(name) })));
    return named
      .filter(({ stems }) => stems.length > 0 && 2 * stems.length >= typed.length && stems.every((stem) => typed.includes(stem)))
      .sort((a, b) => Number(b.rule.isHouseRule) - Number(a.rule.isHouseRule) || b.stems.length - a.stems.length)[0]?.rule;
  };

  const search = () => {
    if (!topics.length) buildIndex();
    const words = wordsOf(box.value).slice(0, 24);
    if (!words.length) return hitList.show([]);
    const terms = termsOf(words);
    const ranked = rank(terms);
    const claims = new Map(topics.map((topic) => [topic, claimOfTitle(topic, box.value)]));
    const titled = topics.filter((topic) => claims.get(topic)).sort((a, b) => Number(claims.get(b)) - Number(claims.get(a)));
    const denial = denialFor(stemsOf(box.value));
    const overruling = ranked.filter(({ element }) => denial?.overruledBy.includes(element.id));
    const found = [...new Set([...titled, ...overruling, ...ranked])].slice(0, mostHits);

    const givesWay = denial?.isHouseRule
      ? isHouseRule(titled[0]) && titled[0].element.id !== denial.topic
      : titled.length > 0 || isHouseRule(found[0]) || denial?.overruledBy.length;
    const nearest = givesWay ? undefined : topics.find(({ element }) => element.id === denial?.topic);
    const hits = found.filter((topic) => topic !== nearest).map((topic) => hitOf(topic, "", snippetOf(topic, terms)));
    if (denial && nearest) hits.unshift(hitOf(nearest, "answer", [denial.answer]));
    hitList.show(hits.length ? hits : [make("li", "note", nothingFound)]);
  };

  all(".topic:not([id])").forEach((element, i) => (element.id = `topic-${i}`));
  box.addEventListener("input", search);
  box.addEventListener("focus", () => {
    search();
    box.select();
  });
}
