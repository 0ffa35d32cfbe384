// Both sides are complete without this. Some clients swap cards within one page and others reload
// for each side, so it declares nothing global and keeps its state in sessionStorage alone.
(function () {
  var STORE = "cca-decks";
  var card = Array.from(document.querySelectorAll(".cca[data-side]")).pop();
  var list = card && card.querySelector(".options");
  if (!list) return;
  var options = Array.from(list.children);
  var letters = options.map(letterOf);
  var wanted = Number(list.dataset.pick);
  var id = card.dataset.id + ":" + card.dataset.rev;

  function letterOf(option) {
    return option.querySelector(".letter").textContent;
  }

  function save(state) {
    try {
      var text = JSON.stringify(state);
      sessionStorage.removeItem(STORE);
      sessionStorage.setItem(STORE, text);
      return sessionStorage.getItem(STORE) === text;
    } catch (error) {
      return false;
    }
  }

  function load() {
    try {
      var state = JSON.parse(sessionStorage.getItem(STORE));
      return state.id === id && state.order.length === options.length ? state : null;
    } catch (error) {
      return null;
    }
  }

  function arrange(order) {
    order.forEach(function (n, place) {
      options[n].querySelector(".letter").textContent = letters[place];
      list.appendChild(options[n]);
    });
  }

  function front() {
    var state = { id: id, order: Array.from(options.keys()), picks: [] };
    if (list.dataset.order !== "written") {
      for (var last = options.length - 1; last > 0; last--) {
        var drawn = Math.floor(Math.random() * (last + 1));
        state.order.push(state.order.splice(drawn, 1)[0]);
      }
    }
    // The back could not repeat an order that was not stored.
    if (save(state)) arrange(state.order);
    else state.order = Array.from(options.keys());

    options.forEach(function (option, n) {
      option.setAttribute("aria-pressed", "false");
      option.addEventListener("click", function (event) {
        event.preventDefault();
        var at = state.picks.indexOf(n);
        if (at >= 0) state.picks.splice(at, 1);
        else state.picks = state.picks.concat(n).slice(-wanted);
        options.forEach(function (other, m) {
          other.setAttribute("aria-pressed", String(state.picks.includes(m)));
        });
        save(state);
        // Otherwise the Space that flips the card would press the option again.
        if (event.detail) option.blur();
      });
    });
  }

  function back() {
    var state = load();
    if (!state) return;
    arrange(state.order);
    var keys = Array.from(list.querySelectorAll(".key"));
    card.querySelector(".keys").textContent = "Answer: " + keys.map(letterOf).join(" and ");
    if (!state.picks.length) return;

    var hits = 0;
    state.picks.forEach(function (n) {
      var right = keys.includes(options[n]);
      hits += right;
      options[n].classList.add("picked");
      options[n].querySelector(".mark").textContent =
        right ? "Correct answer \u00b7 your pick" : "Your pick \u00b7 incorrect";
    });
    card.querySelector(".verdict").classList.add(hits === wanted ? "right" : "wrong");
    card.querySelector(".result").textContent =
      hits === wanted ? "Correct" : hits ? "Incorrect: " + hits + " of " + wanted : "Incorrect";
  }

  if (card.dataset.side === "front") front();
  else back();
})();
