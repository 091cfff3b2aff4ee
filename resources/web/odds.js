// Shows the odds that Fyrd worked out for two units at their present strength.
{
  /**
   * @typedef {{tag: string, key: string, name: string, full: number, side: number, contender: number}} Unit
   * @typedef {{kind: number, name: string, success: string, terms: string}} Action
   * @typedef {{answers: (string | number)[], refusals: string[], tallies: string[], reactions: string[], reactionOf: number[]}} Meeting
   * @type {{step: number, units: Unit[], actions: Action[], meetings: Record<string, Meeting>,
   *   words: Record<string, string>}}
   */
  const { step, units, actions, meetings, words } = embedded.odds;
  const [actorBox, targetBox] = /** @type {HTMLSelectElement[]} */ (all("#odds select"));

  /** @param {Unit} unit */
  const nameOf = (unit) => `${unit.tag} ${unit.name}`;
  /**
   * @param {string} pattern With %1 and %2 in it.
   * @param {string[]} values
   */
  const filled = (pattern, values) => pattern.replace(/%([12])/g, (_, place) => values[place - 1]);
  /** @param {Unit} unit */
  const strength = (unit) => modelsLeft(unit.tag) ?? unit.full;
  /**
   * Answers are listed from full strength downwards, in steps.
   * @param {Unit} unit
   */
  const placeOf = (unit) => Math.floor((unit.full - strength(unit)) / step);

  /**
   * @param {HTMLSelectElement} box
   * @param {Unit[]} choices
   * @param {string} wanted A unit's tag or key.
   * @returns {Unit}
   */
  const offer = (box, choices, wanted) => {
    const chosen = choices.find((unit) => unit.tag === wanted || unit.key === wanted) ?? choices[0];
    box.replaceChildren(...choices.map((unit) => new Option(`${nameOf(unit)} ×${strength(unit)}`, unit.tag)));
    box.value = chosen.tag;
    return chosen;
  };

  /**
   * @param {string} label
   * @param {string} value
   */
  const figure = (label, value) => make("p", "figure", label, make("b", "", value));

  /** @param {string} chance As it is printed, such as "7,5 %". */
  const share = (chance) => {
    const part = make("span", "");
    part.style.width = `${chance.replace(",", ".").replace(/[^\d.]/g, "")}%`;
    return part;
  };

  /**
   * @param {Action} action
   * @param {Unit} actor
   * @param {Unit} target
   * @returns {HTMLElement[]}
   */
  const cardOf = (action, actor, target) => {
    const meeting = meetings[`${action.kind}/${actor.side}/${actor.contender}/${target.contender}`];
    if (!meeting) return [];
    const place = placeOf(actor) * Math.ceil(target.full / step) + placeOf(target);
    const answer = meeting.answers[place];
    const strengths = [actor, target].map((unit) => String(unit.full - step * placeOf(unit)));
    const title = make("h4", "", action.name, make("small", "", filled(words.strengths, strengths)));
    const card = make("div", "", title, make("p", "pair", filled(words.pair, [actor, target].map(nameOf))));
    if (typeof answer === "number") {
      card.append(make("p", "note", meeting.refusals[answer]));
      return [card];
    }

    const [success, setback, ...means] = answer.split(";");
    card.append(make("div", "bar", share(success), share(setback)), figure(action.success, success));
    if (/[1-9]/.test(setback)) card.append(figure(words.setback, setback));
    means.forEach((mean, i) => card.append(figure(words.mean.replace("%1", () => meeting.tallies[i]), mean)));
    card.append(make("p", "note", `${meeting.reactions[meeting.reactionOf[place]]} ${action.terms}`.trim()));
    return [card];
  };

  // Each tab keeps its own pair through Back and reloading.
  const pairKey = `${embedded.storage.key}-pair`;
  let pair = storage.attempt(() => sessionStorage.getItem(pairKey)?.split(" ")) ?? [];

  const show = () => {
    const actor = offer(actorBox, units, pair[0]);
    const target = offer(targetBox, units.filter((unit) => unit.side !== actor.side), pair[1]);
    pair = [actor.key, target.key];
    const bothStand = strength(actor) > 0 && strength(target) > 0;
    const cards = bothStand ? actions.flatMap((action) => cardOf(action, actor, target)) : [];
    all("#answers")[0].replaceChildren(...(cards.length ? cards : [make("p", "", bothStand ? words.nothing : words.destroyed)]));
  };

  /** @param {string[]} tags */
  const choose = (...tags) => {
    pair = tags;
    show();
    storage.attempt(() => sessionStorage.setItem(pairKey, pair.join(" ")));
  };

  for (const box of [actorBox, targetBox]) box.addEventListener("change", () => choose(actorBox.value, targetBox.value));
  onPress("swap", () => choose(targetBox.value, actorBox.value));
  for (const type of ["casualties", "pageshow"]) addEventListener(type, show);
  show();
}
