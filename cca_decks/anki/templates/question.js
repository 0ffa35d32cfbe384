// A question in Anki. Some clients swap cards within one page and others reload for each side,
// so its state is in sessionStorage alone.
function runQuestion(card) {
  const STORE = "cca-decks";
  const id = card.dataset.id + ":" + card.dataset.rev;
  const choices = choicesOf(card);
  if (!choices) return;

  function save(state) {
    try {
      const text = JSON.stringify(state);
      sessionStorage.removeItem(STORE);
      sessionStorage.setItem(STORE, text);
      return sessionStorage.getItem(STORE) === text;
    } catch (error) {
      return false;
    }
  }

  function load() {
    try {
      const state = JSON.parse(sessionStorage.getItem(STORE));
      return state.id === id && state.order.length === choices.numbers.length ? state : null;
    } catch (error) {
      return null;
    }
  }

  function front() {
    const state = { id, order: choices.newOrder(), picks: [] };
    // The back could not repeat an order that was not stored.
    if (!save(state)) state.order = choices.numbers;
    choices.arrange(state.order);
    choices.offer(state, () => save(state));
  }

  function back() {
    const state = load();
    if (!state) return;
    choices.arrange(state.order);
    choices.mark(state.picks);
  }

  if (card.dataset.side === "front") front();
  else back();
}
